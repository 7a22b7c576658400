// Four clients of boardgame.io's Socket.IO transport. Like those of `/live`, they count messages and parse none.
import WebSocket from 'ws';
import { Audience } from '../harness/tables.js';

const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/finans,', '42/finans,'];
const STATES = /^42\/finans,\["(sync|update|patch)"/;

const emission = (...args) => EVENT + JSON.stringify(args);

function openClient(port, id, playerID, credentials, audience) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    skipUTF8Validation: true,
  });
  return socket
    .on('error', (error) => audience.fail(error))
    .on('message', (data) => {
      const start = data.latin1Slice(0, Math.min(data.length, 20));
      if (STATES.test(start)) audience.hear(1, data.length);
      else if (start === PING) socket.send(PONG);
      else if (start.startsWith(OPEN)) socket.send(CONNECT);
      else if (start.startsWith(CONNECT)) socket.send(emission('sync', id, playerID, credentials));
    });
}

/** A refused move leaves the state's id behind, so the next gets no answer and fails the run. */
export async function boardgameTable(port, { id, tokens }) {
  const audience = new Audience();
  const sockets = [];
  for (const [place, token] of Object.values(tokens).entries()) {
    const synced = audience.expect(1);
    sockets.push(openClient(port, id, String(place), token, audience));
    await synced;
  }
  let stateID = 0;
  return {
    audience,
    prepare({ seat, command, version }) {
      const playerID = String(seat - 1);
      const args = [{ ...command, expectedVersion: version }];
      const action = { type: 'MAKE_MOVE', payload: { type: 'command', args, playerID, credentials: tokens[seat] } };
      return { seat, text: emission('update', action, stateID++, id, playerID) };
    },
    play({ seat, text }) {
      sockets[seat - 1].send(text);
      return audience.expect(sockets.length);
    },
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}
