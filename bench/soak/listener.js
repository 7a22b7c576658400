import { createParser } from 'eventsource-parser';
import { pauseAfter } from './caller.js';

/** Follows a game's stream across instances, and notes all that comes. It drops no repeat and mends no order. */
export class Listener {
  /** The `version` and `hash` of each message. */
  seen = [];
  #hangUp = new AbortController();

  constructor(caller, game) {
    this.done = this.#follow(caller, game);
  }

  stop() {
    this.#hangUp.abort();
    return this.done;
  }

  async #follow(caller, game) {
    const { signal } = this.#hangUp;
    let lastId = '0';
    const onEvent = ({ id, data }) => {
      const { version, hash } = JSON.parse(data);
      this.seen.push({ version, hash });
      lastId = id;
    };
    for (let tries = 1; !signal.aborted; tries++) {
      try {
        const request = { headers: { 'last-event-id': lastId }, signal: AbortSignal.any([signal]) };
        const { status, body } = await fetch(caller.anyUrl(`/v1/games/${game}/stream`), request);
        if (status === 204) return;
        if (status !== 200 && status !== 503) return caller.record.complain(`A stream of ${game} got ${status}`);
        if (status === 200 && lastId !== '0') caller.record.count('streams resumed');
        const parser = createParser({ onEvent });
        for await (const text of body.pipeThrough(new TextDecoderStream())) parser.feed(text);
      } catch {
        // A broken connection. Whatever it cost shows in `seen`.
      }
      await pauseAfter(tries);
    }
  }
}
