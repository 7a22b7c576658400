// A load generator that costs next to nothing: requests are bytes made beforehand, and answers are only counted off.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';

export function get(path, token) {
  return Buffer.from(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n\r\n`);
}

export function post(path, token, value) {
  const body = JSON.stringify(value);
  return Buffer.from(
    `POST ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n` +
      `Idempotency-Key: ${randomUUID()}\r\nContent-Type: application/json\r\n` +
      `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
}

/** A recorded move. With `expectedVersion`, a server that has strayed from the recording refuses it. */
export function moveRequest({ id, tokens }, { seat, command, version }) {
  return post(`/v1/games/${id}/commands`, tokens[seat], { ...command, expectedVersion: version });
}

const READ_BUFFER = Buffer.alloc(256 * 1024);

/** One keep-alive connection, with one request out at a time. Any answer but 200 fails the benchmark. */
export class Connection {
  #unread = 0;
  #waiting;

  static async to(port) {
    const connection = new Connection();
    const onread = { buffer: READ_BUFFER, callback: (length) => connection.#read(length) };
    connection.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    await once(connection.socket, 'connect');
    const fail = (cause) => connection.#waiting?.reject(new Error('The connection was closed', { cause }));
    connection.socket.on('error', fail).on('close', fail);
    return connection;
  }

  send(request) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.socket.write(request);
    });
  }

  /** In milliseconds. */
  async time(request) {
    const start = performance.now();
    await this.send(request);
    return performance.now() - start;
  }

  #read(length) {
    if (this.#unread === 0) {
      const head = READ_BUFFER.latin1Slice(0, READ_BUFFER.indexOf('\r\n\r\n') + 4);
      if (!head.startsWith('HTTP/1.1 200')) this.#waiting.reject(new Error(READ_BUFFER.toString('utf8', 0, length)));
      this.#unread = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1]);
    }
    this.#unread -= length;
    if (this.#unread === 0) this.#waiting.resolve();
  }
}

/** Runs `work` with so many connections, and closes them. */
export async function withConnections(port, count, work) {
  const connections = await Promise.all(Array.from({ length: count }, () => Connection.to(port)));
  try {
    return await work(connections);
  } finally {
    for (const { socket } of connections) socket.destroy();
  }
}

/** Sends all the lanes at once, each in order on a connection of its own. Gives the seconds that it took. */
export function sendLanes(port, lanes) {
  return withConnections(port, lanes.length, async (connections) => {
    const start = performance.now();
    await Promise.all(
      lanes.map(async (requests, lane) => {
        for (const request of requests) await connections[lane].send(request);
      }),
    );
    return (performance.now() - start) / 1000;
  });
}
