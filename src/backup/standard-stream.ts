/** In place of a file's name: standard output for a backup, and standard input for a restore. */
export const STANDARD_STREAM = '-';

export function nameOfInput(file: string): string {
  return file === STANDARD_STREAM ? 'standard input' : file;
}
