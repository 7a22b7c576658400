import { errorFrom, FinansError } from '../../client/finans-error.js';
import { isRefusal, pauseAfter, retryAfterSeconds } from '../../client/retries.js';
import { causeOf } from '../../database/errors.js';
import { harmless } from '../../verify/checks/check.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { bytesOf, Unreadable } from '../inputs.js';
import type { Progress } from './progress.js';

/** For an answer that is no export. A page of 1,000 games is under a tenth of it. */
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
/** About a minute of a server that is away. */
const RETRIES = 12;
const LONGEST_RETRY_AFTER_SECONDS = 3600;

/** A request that was given up. */
export class RequestFailed extends Unreadable {
  /** Only if the service itself refused it, so that trying later would not help. */
  readonly refusal?: number;

  constructor(url: URL, error: unknown) {
    const cause = causeOf((error as Error).cause ?? error);
    super(harmless(`Cannot get ${url.href}: ${cause}`, Infinity));
    if (error instanceof FinansError && isRefusal(error)) this.refusal = error.status;
  }
}

/** Reads from a server that is not trusted. The typed client would not do: it takes an answer of any size. */
export class Requests {
  /** All requests wait while one is told to. */
  private pause: Promise<unknown> = Promise.resolve();
  private hasAnswered = false;

  constructor(
    private readonly base: URL,
    private readonly progress: Progress,
  ) {}

  async get(path: string, token?: string, most = MAX_ANSWER_BYTES): Promise<Buffer> {
    const url = new URL(path, this.base);
    for (let failures = 0; ; failures++) {
      await this.pause;
      try {
        return await this.once(url, token, most);
      } catch (error) {
        const seconds = retryAfterSeconds(error);
        // A server that has never answered is more likely mistyped than away.
        const isHopeless = !this.hasAnswered || error instanceof Unreadable || isRefusal(error);
        if (isHopeless || failures === RETRIES || seconds > LONGEST_RETRY_AFTER_SECONDS) {
          throw new RequestFailed(url, error);
        }
        if (seconds > 0) this.progress.show(SURVEY_TEXTS.waiting(seconds));
        this.pause = Promise.all([this.pause, pauseAfter(error, failures)]).then(() => {});
      }
    }
  }

  private async once(url: URL, token: string | undefined, most: number): Promise<Buffer> {
    const response = await fetch(url, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      redirect: 'manual',
    });
    this.hasAnswered = true;
    const body = response.body ? await bytesOf(response.body, most) : Buffer.alloc(0);
    if (!body) throw new Unreadable(`the answer is over ${most} bytes.`);
    if (response.status >= 400) throw await errorFrom(new Response(new Uint8Array(body), response));
    const location = response.headers.get('location');
    if (response.status >= 300) throw new Unreadable(`it redirects to ${location}. Give that server’s URL.`);
    return body;
  }
}
