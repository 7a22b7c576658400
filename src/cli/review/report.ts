import type { Moment } from '../../analysis/index.js';
import type { Language } from '../../domain/index.js';
import { harmless } from '../../verify/checks/check.js';
import { REPORT_TEXTS } from '../../wording/review-report.js';
import type { Reviewed, Skipped } from './review-file.js';
import { FIGURES, type Totals } from './totals.js';

const PAIRS_SHOWN = 10;
/** Less would be printed as nothing. */
const LEAST_GIFT = 0.005;

export interface ReviewReport extends Totals {
  model: string;
  games: ({ file: string } & Pick<Reviewed, 'game' | 'items' | 'gifts'>)[];
  skipped: ({ file: string } & Skipped)[];
  /** Only for a single file. */
  moments?: Moment[];
}

/** The first columns are names, and the others figures. */
function table(rows: string[][], nameColumns: number): string[] {
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), []);
  return rows.map((row) =>
    row.map((cell, at) => cell[at < nameColumns ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('  '),
  );
}

export function readableReport(report: ReviewReport, language: Language): string {
  const { model, players, gifts, games, skipped, moments = [] } = report;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false };
  const plain = new Intl.NumberFormat(language, digits);
  const signed = new Intl.NumberFormat(language, { ...digits, signDisplay: 'exceptZero' });
  const names = new Map(players.map(({ player, name }) => [player, name]));

  const playerRows = players.map((total) => [
    total.name,
    String(total.games),
    ...FIGURES.map((figure) => (figure === 'start' || figure === 'result' ? plain : signed).format(total[figure])),
  ]);
  const giftRows = gifts
    .filter(({ change }) => change >= LEAST_GIFT)
    .slice(0, PAIRS_SHOWN)
    .map((gift) => [
      names.get(gift.from) ?? '',
      names.get(gift.to) ?? '',
      String(gift.games),
      plain.format(gift.change),
    ]);
  const parts = [
    players.length > 0
      ? [REPORT_TEXTS.unit[language], ...table([REPORT_TEXTS.playerColumns[language], ...playerRows], 1)]
      : [],
    giftRows.length > 0
      ? [REPORT_TEXTS.gifts[language], ...table([REPORT_TEXTS.giftColumns[language], ...giftRows], 2)]
      : [],
    moments.map(({ round, version, text }) => `${REPORT_TEXTS.moment(round, version)[language]}: ${text}`),
    skipped.map(({ reason, file, detail }) => `${reason.padEnd(11)} ${file}  ${detail}`),
    [REPORT_TEXTS.totals(games.length, skipped.length, model)[language]],
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => harmless(line.trimEnd(), Infinity)).join('\n'))
    .join('\n\n');
}
