import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A TCP proxy on the loopback that can break a connection at a chosen message. */
export class Wire {
  #sockets = new Set();
  #trap = null;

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
    return this.#atNext(pattern, async ({ near, far, message }) => {
      far.unpipe(near);
      near.on('data', (more) => far.write(more));
      far.write(message);
      await new Promise((resolve) => far.once('data', resolve).once('close', resolve).resume());
      await meanwhile();
      near.destroy();
      far.destroy();
    });
  }

  /** Cuts the sender of the next message that matches off, and delivers the message `ms` later all the same. */
  deliverLate(pattern, ms) {
    return this.#atNext(pattern, async ({ near, far, message, hangUp }) => {
      far.unpipe(near).resume();
      near.off('close', hangUp).destroy();
      await sleep(ms);
      far.end(message);
    });
  }

  cutAll() {
    for (const socket of this.#sockets) socket.destroy();
  }

  close() {
    this.server.close();
    this.cutAll();
  }

  #atNext(pattern, spring) {
    return new Promise((resolve) => (this.#trap = { pattern, spring: (caught) => resolve(spring(caught)) }));
  }

  #carry(near, port) {
    if (!port) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) {
      this.#sockets.add(socket);
      socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
    }
    const hangUp = () => far.destroy();
    near.on('close', hangUp);
    far.on('close', () => near.end()).pipe(near);
    const pass = (message) => {
      const trap = this.#trap;
      if (!trap?.pattern.test(message.toString('latin1'))) return void far.write(message);
      this.#trap = null;
      near.off('data', pass);
      trap.spring({ near, far, message, hangUp });
    };
    near.on('data', pass);
  }
}
