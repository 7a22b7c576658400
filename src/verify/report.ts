import type { Language } from '../domain/index.js';
import { CHECK_NAMES, type CheckName, type Finding, type Findings } from './checks/check.js';

export const VERDICTS = ['proved', 'incomplete', 'failed'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface CheckReport extends Pick<Finding, 'status' | 'version'> {
  name: CheckName;
  detail?: string;
}

export interface AuditReport {
  ok: boolean;
  verdict: Verdict;
  checks: CheckReport[];
}

function verdictOn(findings: Finding[]): Verdict {
  if (findings.some(({ status }) => status === 'failed')) return 'failed';
  return findings.every((finding) => finding.status === 'passed' || finding.inapplicable) ? 'proved' : 'incomplete';
}

export function reportOf(findings: Findings, language: Language): AuditReport {
  const checks = CHECK_NAMES.map((name) => {
    const { status, version, detail } = findings[name];
    return { name, status, version, detail: detail?.[language] };
  });
  const verdict = verdictOn(Object.values(findings));
  return { ok: verdict !== 'failed', verdict, checks };
}

/** For the report of an import that was stored for a repeat. Release 0.1.0 stored no verdict, and imported nothing that failed. */
export function withVerdict(stored: Omit<AuditReport, 'verdict'>, isTableGame: boolean): AuditReport {
  const applying = CHECK_NAMES.filter((name) => name !== 'projections' && !(name === 'seed' && isTableGame));
  const passed = stored.checks.filter(({ status }) => status === 'passed').map(({ name }) => name);
  return { verdict: applying.every((name) => passed.includes(name)) ? 'proved' : 'incomplete', ...stored };
}
