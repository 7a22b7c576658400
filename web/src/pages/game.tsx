import type { Edition, Game } from 'finans/client';
import type { JSX } from 'preact';
import { Review } from '../analysis/review.js';
import { api, readGame } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say } from '../language.js';
import { Pending } from '../parts/notices.js';
import { ShareButton } from '../play/links.js';
import { Play } from '../play/play.js';
import { Audit } from '../review/audit.js';
import { Ledger } from '../review/ledger.js';
import { Replay } from '../review/replay.js';
import { gameHref } from '../routes.js';

interface Props {
  id: string;
  view: string;
}

async function readWithEdition(id: string): Promise<{ game: Game; edition: Edition }> {
  const game = await readGame(id);
  return { game, edition: await api().get('/v1/editions/{id}', { params: { path: { id: game.edition } } }) };
}

export function GameTabs({ id, view }: Props): JSX.Element {
  const tabs = [
    ['', say('Board', 'Bræt')],
    ['replay', say('Replay', 'Genspil')],
    ['review', say('Review', 'Analyse')],
    ['ledger', say('Ledger', 'Hovedbog')],
    ['audit', say('Audit', 'Revision')],
  ];
  return (
    <nav class="tabs" aria-label={say('Views of the game', 'Visninger af spillet')}>
      {tabs.map(([name, label]) => (
        <a
          key={name}
          class={name === 'review' ? 'wide-only' : undefined}
          href={gameHref(id, name)}
          aria-current={name === view && 'page'}
        >
          {label}
        </a>
      ))}
      <ShareButton id={id} label={say('Share', 'Del')} />
    </nav>
  );
}

export function GamePage({ id, view }: Props): JSX.Element {
  const { value, error } = useLoaded(() => readWithEdition(id), [id]);
  if (!value) return <Pending error={error} />;
  const { game, edition } = value;
  if (view === 'ledger') return <Ledger game={game} />;
  if (view === 'review') return <Review game={game} />;
  if (view === 'audit') return <Audit game={game} />;
  return view === 'replay' ? <Replay id={id} edition={edition} /> : <Play game={game} edition={edition} />;
}
