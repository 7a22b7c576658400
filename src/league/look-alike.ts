import unhomoglyph from 'unhomoglyph';
import { nameKey } from '../domain/index.js';
import { asSeen } from '../wording/index.js';

/** Latin letters with the accents of Europe's languages, digits, and the punctuation of names. */
const PLAIN_WORD = /^[a-zA-ZÀ-ÖØ-öø-ž\d.'-]+$/;

/** The same for texts that Unicode holds to be confusable (UTS #39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

/** Unicode holds rn and m to be confusable, and æ and ae, but Erna and Ema are two people. */
function differPlainly(one: string, other: string): boolean {
  const others = other.split(' ');
  return one.split(' ').some((word, place) => {
    const counterpart = others[place] ?? '';
    return PLAIN_WORD.test(word) && PLAIN_WORD.test(counterpart) && nameKey(word) !== nameKey(counterpart);
  });
}

/** Case is tried both ways, since the Cyrillic В looks like B only as a capital. */
export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [asSeen(one), asSeen(other)];
  if (differPlainly(a, b)) return false;
  return skeleton(a) === skeleton(b) || skeleton(nameKey(a)) === skeleton(nameKey(b));
}

/** A name is compared with no more than this many that share a skeleton, so that the work stays linear. */
const MAX_COMPARED = 100;

/** Each name that looks like an earlier one, after that one. */
export function lookAlikesAmong(names: Iterable<string>): [string, string][] {
  const bySkeleton = new Map<string, string[]>();
  const pairs: [string, string][] = [];
  for (const name of names) {
    const keys = [...new Set([asSeen(name), nameKey(asSeen(name))].map(skeleton))];
    const twin = keys.flatMap((key) => bySkeleton.get(key) ?? []).find((earlier) => lookAlike(earlier, name));
    if (twin !== undefined) pairs.push([twin, name]);
    else for (const key of keys) bySkeleton.set(key, [name, ...(bySkeleton.get(key) ?? [])].slice(0, MAX_COMPARED));
  }
  return pairs;
}
