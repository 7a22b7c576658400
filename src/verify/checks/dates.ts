import type { LoggedEvent } from '../../log/logged-event.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, shown, type Finding } from './check.js';

/** Two clocks never quite agree. */
const LEEWAY_SECONDS = 60;

/** No event lies in the future, unless an import brought that time along from another server's clock. */
export class Dates {
  private latest = '';
  private imported = '';
  /** The first event since the latest import that lies in the future. */
  private first: Pick<LoggedEvent, 'version' | 'at'> | null = null;
  private readonly limit: number;

  constructor(now: number) {
    this.limit = now + LEEWAY_SECONDS * 1000;
  }

  take({ type, version, at }: LoggedEvent): void {
    if (type === 'game-imported') [this.imported, this.first] = [this.latest, null];
    if (at > this.imported && at !== this.latest && Date.parse(at) > this.limit) this.first ??= { version, at };
    this.latest = at;
  }

  get fault(): Finding | undefined {
    return this.first ? failed(this.first.version, FINDINGS.inTheFuture(shown(this.first.at))) : undefined;
  }
}
