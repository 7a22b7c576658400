import type { Game } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { money, printed, say, unbroken, wordsFor } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import { gameHref } from '../routes.js';
import { cardWithId, cashAt, squareAt, type Table } from '../table.js';
import { ActionButtons, DRASTIC } from './action-button.js';
import { Adjustments } from './adjustments.js';
import { Answers, ofType } from './answers.js';
import { Countdown } from './countdown.js';
import { useFocusOnAnswer } from './keyboard.js';

const ENDINGS: Record<string, [string, string]> = {
  minutes: ['The time is up', 'Tiden er gået'],
  rounds: ['The last round is played', 'Sidste runde er spillet'],
  'last-player': ['No opponent is left', 'Der er ingen modstandere tilbage'],
  banker: ['The banker has finished the game', 'Bankøren har afsluttet spillet'],
  'event-limit': ['The log is full', 'Loggen er fuld'],
  host: ['The host has cancelled the game', 'Værten har aflyst spillet'],
  expired: ['The game was never started', 'Spillet kom aldrig i gang'],
};

export function roundOf({ round, end }: Game): string {
  return `${say('Round', 'Runde')} ${round}${end.rounds ? ` ${say('of', 'af')} ${end.rounds}` : ''}`;
}

function Result({ game }: { game: Game }): JSX.Element {
  const ranked = game.status === 'finished' ? game.players.toSorted((a, b) => a.rank - b.rank) : [];
  const winners = ranked.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return (
    <>
      <p>{wordsFor(game.endReason ?? '', ENDINGS)}.</p>
      {winners.length > 0 && (
        <h2 class="winner">
          <Icon name="cup" />
          {winners.join(' & ')} {winners.length > 1 ? say('win', 'vinder') : say('wins', 'vinder')}
        </h2>
      )}
      <ol class="result">
        {ranked.map(({ seat, rank, name, wealth, out }) => (
          <li key={seat}>
            <b>{rank}.</b>
            <Badge who={seat} />
            <span>{name}</span>
            <b>{out ? say('out', 'ude') : money(wealth)}</b>
          </li>
        ))}
      </ol>
      <a class="button main" href={gameHref(game.id, 'replay')}>
        {say('Replay the game', 'Se spillet igen')}
      </a>
    </>
  );
}

/** The square of the piece in question, and the news in force. */
function Circumstances({ table: { game, edition, show } }: { table: Table }): JSX.Element {
  const { awaiting } = game;
  const piece = awaiting && ('piece' in awaiting ? awaiting.piece : awaiting.seat);
  const square = squareAt(edition, game.players.find(({ seat }) => seat === piece)?.square ?? 0);
  const news = cardWithId(edition, game.news);
  return (
    <p class="circumstances">
      {square && (
        <button type="button" class="link" onClick={() => show({ square: square.number })}>
          {say('Square', 'Felt')} {square.number}: {printed(square.name)}
        </button>
      )}
      {news && (
        <button type="button" class="link" onClick={() => show({ card: news.id })}>
          <Icon name="news" /> {printed(news.title)}
        </button>
      )}
    </p>
  );
}

export function Question({ table, children }: { table: Table; children: ComponentChildren }): JSX.Element {
  const { game, actions, send } = table;
  const { awaiting } = game;
  const drastic = ofType(actions, ...DRASTIC);
  const undo = ofType(actions, 'undo');
  const isAsked = actions.length > drastic.length + undo.length;
  const panel = useRef<HTMLElement>(null);

  useFocusOnAnswer(panel, actions);
  useEffect(() => {
    document.title = isAsked ? `${say('Your move', 'Dit træk')} · Finans` : 'Finans';
    return () => void (document.title = 'Finans');
  });

  return (
    <section ref={panel} class={`panel question ${isAsked ? 'asked' : ''}`} data-version={game.version}>
      {isAsked && awaiting?.seat === table.seat && <strong class="your-move">{say('Your move', 'Dit træk')}</strong>}
      <header>
        <b>{roundOf(game)}</b>
        {awaiting?.deadline && <Countdown until={awaiting.deadline} label={say('Move', 'Træk')} />}
        {awaiting && game.endsAt && <Countdown until={game.endsAt} label={say('Game', 'Spil')} />}
      </header>
      {awaiting ? (
        <>
          <h2 class="prompt" aria-live="polite">
            <Badge who={awaiting.seat} />
            <span>{unbroken(awaiting.prompt ?? '')}</span>
          </h2>
          <Circumstances table={table} />
          <Adjustments table={table} />
          <Answers table={table} />
          {children}
        </>
      ) : (
        <Result game={game} />
      )}
      <footer>
        <ActionButtons actions={undo} send={send} />
        {isAsked && awaiting && undo.length === 0 && (
          <span>
            {say('Cash', 'Kontanter')} <b>{money(cashAt(game, awaiting.seat))}</b>
          </span>
        )}
        {drastic.length > 0 && (
          <details>
            <summary>{say('More', 'Mere')}</summary>
            <ActionButtons actions={drastic} send={send} class="quiet" />
          </details>
        )}
      </footer>
    </section>
  );
}
