/** More appends are waiting than the store will hold. Nothing was written, and trying again shortly may work. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';

  constructor(limit: number) {
    super(`${limit} appends are already waiting for the database`);
  }
}
