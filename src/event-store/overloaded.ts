/** Too much is waiting. Nothing was written, and trying again shortly may work. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}
