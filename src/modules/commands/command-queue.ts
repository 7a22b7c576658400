import { isDatabaseAway } from '../../database/errors.js';
import { Overloaded } from '../../event-store/overloaded.js';

const MAX_WAITING_PER_GAME = 500;

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Lets one command a game run at a time in this process, so that they do not all race for the same version. */
export class CommandQueue {
  private readonly waiting = new Map<string, Waiter[]>();

  async run<Result>(game: string, work: () => Promise<Result>): Promise<Result> {
    let line = this.waiting.get(game);
    if (line) await this.queueIn(line);
    else this.waiting.set(game, (line = []));
    try {
      return await work();
    } catch (error) {
      // Those behind would each wait out the same timeout.
      if (isDatabaseAway(error)) for (const waiter of line.splice(0)) waiter.reject(error);
      throw error;
    } finally {
      const next = line.shift();
      if (next) next.resolve();
      else this.waiting.delete(game);
    }
  }

  private queueIn(line: Waiter[]): Promise<void> {
    if (line.length >= MAX_WAITING_PER_GAME) throw new Overloaded();
    return new Promise((resolve, reject) => line.push({ resolve, reject }));
  }
}
