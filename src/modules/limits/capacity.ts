import type { Text } from '../../domain/index.js';
import { Overloaded } from '../../event-store/overloaded.js';
import { problem } from '../../http/problem.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';

export interface CapacityLimits {
  readonly perAddress: number;
  readonly inAll: number;
  /** What is counted, to follow the number in a refusal. */
  readonly unit: Text;
}

/** Something that callers hold for a while, such as bytes or places in a queue. No address can hold all of it. */
export class Capacity {
  private readonly held = new Map<string, number>();
  private total = 0;

  constructor(private readonly limits: CapacityLimits) {}

  /** Throws, and takes nothing, if there is no room. `besides` is what the address may hold on top of its share. */
  take(address: string, amount: number, besides = 0): void {
    const { perAddress: limit, inAll, unit } = this.limits;
    if (this.heldBy(address) + amount > limit + besides) {
      throw problem('rate-limited', LIMIT_TEXTS.atATime(limit, unit), { members: { limit }, retryAfterSeconds: 1 });
    }
    if (this.total + amount > inAll) throw new Overloaded();
    this.add(address, amount);
  }

  /** For what cannot be refused. */
  add(address: string, amount: number): void {
    const held = this.heldBy(address) + amount;
    if (held > 0) this.held.set(address, held);
    else this.held.delete(address);
    this.total += amount;
  }

  release(address: string, amount: number): void {
    this.add(address, -amount);
  }

  heldBy(address: string): number {
    return this.held.get(address) ?? 0;
  }
}
