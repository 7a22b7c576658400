/** A reason not to start that the operator can mend. Its message is one line, holds no secret, and is all we print. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
