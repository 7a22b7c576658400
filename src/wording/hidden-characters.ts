const LINE_CONTROLS = /[\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu;
/** Within an emoji, joiners and tags change the picture. */
const UNSEEN = new RegExp(String.raw`(\p{RGI_Emoji})|\p{Default_Ignorable_Code_Point}`, 'gv');
/** The empty Braille cell and the null notehead are symbols to Unicode, and gaps to the eye. */
const GAPS = /[\s\u2800\u{1D159}]+/gu;

/** Without what would reverse or break the rest of a line. Logs and editions may hold such characters. */
export function withoutLineControls(text: string): string {
  return text.replace(LINE_CONTROLS, '');
}

export function disturbsLine(text: string): boolean {
  return withoutLineControls(text) !== text;
}

/** What a reader sees of a text: plain letters for styled ones, single spaces, and nothing that is not drawn. */
export function asSeen(text: string): string {
  const drawn = text.replace(UNSEEN, '$1').replace(/\p{Variation_Selector}/gu, '');
  return drawn.normalize('NFKC').replace(GAPS, ' ').trim();
}
