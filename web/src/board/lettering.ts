/** Danish joins these to the word before them, which makes names too long for a square. */
const ENDINGS =
  /(?<=\p{L}{3})(?=gade|vej|stien|plads|promenade|dossering|mark|brygge|torv|haven|forsamling|trækning)/gu;
const SOFT_HYPHEN = '\u00ad';

/** How many letters of average width go on a line of a square, at the full size. */
const LINE = 12;
const SMALLEST = 0.7;

function widthOf(word: string): number {
  const count = (letters: RegExp): number => word.match(letters)?.length ?? 0;
  return word.length + 0.55 * count(/[mwæMWÆ]/g) + 0.25 * count(/\p{Lu}/gu) - 0.45 * count(/[fijlrt’]/g);
}

/** A square's name or a card's title with places to break it, and the size of letters at which its longest part fits on a line. */
export function lettering(name: string): { text: string; fit: number } {
  const text = name.replace(/\S+/g, (word) => (widthOf(word) > LINE ? word.replace(ENDINGS, SOFT_HYPHEN) : word));
  const widest = Math.max(...text.split(/[\s\u00ad]/).map(widthOf));
  return { text, fit: Math.max(SMALLEST, Math.min(1, LINE / widest)) };
}
