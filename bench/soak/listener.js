import { createParser } from 'eventsource-parser';
import { pauseAfter } from './caller.js';

/** Follows the stream at a path across instances, and notes all that comes. It drops no repeat and mends no order. */
export class Listener {
  /** What `markOf` makes of each message. */
  seen = [];
  #hangUp = new AbortController();

  constructor(caller, path, markOf) {
    this.done = this.#follow(caller, path, markOf);
  }

  stop() {
    this.#hangUp.abort();
    return this.done;
  }

  async #follow(caller, path, markOf) {
    const { signal } = this.#hangUp;
    let lastId = '0';
    const onEvent = ({ id, data }) => {
      this.seen.push(markOf(JSON.parse(data)));
      lastId = id;
    };
    for (let tries = 1; !signal.aborted; tries++) {
      try {
        const headers = { accept: 'text/event-stream', 'last-event-id': lastId };
        const { status, body } = await fetch(caller.anyUrl(path), { headers, signal: AbortSignal.any([signal]) });
        if (status === 204) return;
        if (status !== 200 && status !== 503) return caller.record.complain(`The stream ${path} got ${status}`);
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
