import { errorFrom, FinansError } from '../../client/finans-error.js';
import { isRefusal, pauseAfter, retryAfterSeconds } from '../../client/retries.js';
import { causeOf } from '../../database/errors.js';
import { harmless } from '../../verify/checks/check.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { bytesOf, Unreadable } from '../inputs.js';
import type { Progress } from './progress.js';

/** About a minute of a server that is away. */
const RETRIES = 12;
const LONGEST_RETRY_AFTER_SECONDS = 3600;

type BodyReader<Body> = (stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) => Promise<Body>;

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

  get(path: string, token?: string): Promise<Buffer> {
    return this.read(path, token, bytesOf);
  }

  /** `take` may be called again, if an answer breaks off. */
  async read<Body>(path: string, token: string | undefined, take: BodyReader<Body>): Promise<Body> {
    const url = new URL(path, this.base);
    for (let failures = 0; ; failures++) {
      await this.pause;
      try {
        return await this.once(url, token, take);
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

  private async once<Body>(url: URL, token: string | undefined, take: BodyReader<Body>): Promise<Body> {
    const response = await fetch(url, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      redirect: 'manual',
    });
    this.hasAnswered = true;
    if (response.ok) return take(response.body ?? []);
    const body = await bytesOf(response.body ?? []);
    if (response.status >= 400) throw await errorFrom(new Response(new Uint8Array(body), response));
    throw new Unreadable(`it redirects to ${response.headers.get('location')}. Give that server’s URL.`);
  }
}
