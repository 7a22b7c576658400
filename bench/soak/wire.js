import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than any timeout of the service's. It stands for TCP's keepalive, which frees the server's end at last. */
const SWALLOWED_MS = 90_000;

function cut({ near, far }) {
  near.destroy();
  far.destroy();
}

/** A TCP proxy on the loopback that can fall silent, or break a connection at a chosen message. */
export class Wire {
  /** Each has the socket `near` the caller and the `far` one. `ways` holds those whose messages are passed on. */
  #links = new Set();
  #trap = null;
  /** While it is silent: what is to be passed on afterwards. */
  #held = null;

  /** `target` gives the port to pass each new connection on to, or nothing while there is none. */
  static async to(target) {
    const wire = new Wire();
    wire.server = createServer({ noDelay: true }, (near) => wire.#carry(near, target())).listen(0, '127.0.0.1');
    await once(wire.server, 'listening');
    wire.port = wire.server.address().port;
    return wire;
  }

  /** Passes on the next message that matches. When its answer comes, does `meanwhile`, and cuts instead of answering. */
  loseAnswer(pattern, meanwhile = () => {}) {
    return this.#atNext(pattern, async ({ near, far, ways }, message) => {
      ways.delete(far);
      far.write(message);
      await new Promise((resolve) => far.once('data', resolve).once('close', resolve));
      await meanwhile();
      near.destroy();
      far.destroy();
    });
  }

  /** Cuts the sender of the next message that matches off, and delivers the message `ms` later all the same. */
  deliverLate(pattern, ms) {
    return this.#atNext(pattern, async ({ near, far, ways }, message) => {
      ways.clear();
      near.destroy();
      await sleep(ms);
      far.end(message);
    });
  }

  /** Passes nothing on, not even a hang-up, until `ending` resolves. Then it all arrives, as after TCP's retries. */
  async silence(ending) {
    const held = (this.#held = []);
    await ending;
    this.#held = null;
    for (const pass of held) pass();
  }

  /** After the next message that matches, no connection that is open passes anything on again. New ones work. */
  swallowFrom(pattern) {
    return this.#atNext(pattern, ({ far }, message) => {
      far.write(message);
      for (const link of this.#links) {
        link.ways.clear();
        setTimeout(() => cut(link), SWALLOWED_MS).unref();
      }
    });
  }

  cutAll() {
    for (const link of this.#links) cut(link);
  }

  close() {
    this.server.close();
    this.cutAll();
  }

  #atNext(pattern, spring) {
    return new Promise((resolve) => (this.#trap = { pattern, spring: (...caught) => resolve(spring(...caught)) }));
  }

  #carry(near, port) {
    if (!port) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const link = { near, far, ways: new Set([near, far]) };
    const from = (socket, pass) => (message) => {
      if (!link.ways.has(socket)) return;
      if (this.#held) this.#held.push(() => pass(message));
      else pass(message);
    };
    const toFar = (message) => {
      const trap = this.#trap;
      if (!trap?.pattern.test(message.toString('latin1'))) return void far.write(message);
      this.#trap = null;
      trap.spring(link, message);
    };
    this.#links.add(link);
    near.on('data', from(near, toFar)).on(
      'close',
      from(near, () => far.destroy()),
    );
    far
      .on(
        'data',
        from(far, (message) => near.write(message)),
      )
      .on(
        'close',
        from(far, () => near.end()),
      );
    for (const socket of [near, far]) {
      socket.on('error', () => {}).on('close', () => near.destroyed && far.destroyed && this.#links.delete(link));
    }
  }
}
