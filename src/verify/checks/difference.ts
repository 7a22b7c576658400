import { membersOf } from './check.js';

export interface Difference {
  path: string;
  expected: unknown;
  found: unknown;
}

/** The first place where two JSON values differ. A member that is undefined counts as absent. */
export function difference(expected: unknown, found: unknown): Difference | undefined {
  if (expected === found) return undefined;
  const [ours, theirs] = [membersOf(expected), membersOf(found)];
  if (ours !== expected || theirs !== found || Array.isArray(ours) !== Array.isArray(theirs)) {
    return { path: '', expected, found };
  }
  for (const key in ours) {
    const inner = ours[key] === theirs[key] ? undefined : difference(ours[key], theirs[key]);
    if (inner) return { ...inner, path: `/${key}${inner.path}` };
  }
  for (const key in theirs) {
    if (Object.hasOwn(ours, key) || theirs[key] === undefined) continue;
    return { path: `/${key}`, expected: undefined, found: theirs[key] };
  }
  return undefined;
}
