/** The currency or a percent sign on either side, and the dash that stands for no øre. */
const DECORATION = /^(?:kr\.?|dkk|£)|(?:[.,:][-–—]+)?(?:kr\.?|kroner|dkk|%)?(?:[.,:][-–—]+)?$/g;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;
const LAST_MARK = /^(.+)([.,])(\d+)$/;
const LONGEST = 24;

function whole(digits: string): number | null {
  return /^\d+$/.test(digits) || GROUPED.test(digits) ? Number(digits.replace(/\D/g, '')) : null;
}

/** The last mark may set off øre, or thousands that have a digit too few or too many. */
function readingsOf(digits: string): number[] {
  const plain = whole(digits);
  if (plain !== null) return [plain];
  const [, before = '', mark = '', after = ''] = LAST_MARK.exec(digits) ?? [];
  const kroner = whole(before);
  if (kroner === null) return [];
  const asOere = before.includes(mark) ? [] : Number(after) === 0 ? [kroner] : [kroner, kroner + 1];
  const mayBeThousands = asOere.length === 0 || after.length > 2 || (kroner > 0 && kroner < 1000);
  if (!mayBeThousands) return asOere;
  const groups = [after.slice(0, 3), after].map((group) => group.padEnd(3, '0'));
  const asThousands = groups.map((group) => Number(`${kroner}${group}`));
  return [...new Set([...asOere, ...asThousands])].sort((a, b) => a - b);
}

/** Every whole number that a Dane or a Briton may mean by this. More than one must be asked about. */
export function amountsIn(typed: string): number[] {
  const text = typed.toLowerCase().replace(/[\s'’]/g, '');
  if (text.length > LONGEST) return [];
  const [, minus, digits = ''] = /^([-−–])?\+?(.*)$/.exec(text.replace(DECORATION, '')) ?? [];
  return readingsOf(digits).map((amount) => (minus ? 0 - amount : amount));
}

/** The number, or else the text as it was typed, which the service will find fault with. */
export function asAmount(typed: string): number | string | undefined {
  if (typed.trim() === '') return undefined;
  const [only, ...others] = amountsIn(typed);
  return only === undefined || others.length > 0 ? typed : only;
}
