import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api.js';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { gameHref } from '../routes.js';

const TABLES_SHOWN = 6;
const REFRESH_MS = 10_000;

/** The lobbies that anybody may join, and that have a free seat. */
export function OpenTables(): JSX.Element | null {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setLooks((count) => count + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const query = { status: 'lobby', access: 'open', free: true, limit: TABLES_SHOWN } as const;
  const { value } = useLoaded(() => api().get('/v1/games', { params: { query } }), [looks]);
  if (!value?.items.length) return null;
  return (
    <section class="panel stack">
      <h2>{say('Open tables', 'Åbne borde')}</h2>
      <ul class="games">
        {value.items.map(({ id, name, players, seats }) => (
          <li key={id}>
            <a href={gameHref(id)}>
              <b>{name ? inLine(name) : say('A table for anybody', 'Et bord for alle')}</b>
              <span class="status lobby">{say('Join', 'Vær med')}</span>
              <span class="names">
                {seats !== null && (
                  <small>
                    {say(`${players.length} of ${seats} seats taken`, `${players.length} af ${seats} pladser er taget`)}
                  </small>
                )}
                {players.map((player) => inLine(player.name)).join(', ')}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
