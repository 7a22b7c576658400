import type { Game } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { readerOf } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say, unbroken, wordsFor } from '../language.js';
import { isBanker, ofType, type Sitting } from '../table.js';
import { ownTokens } from '../tokens.js';
import { ActionButtons } from './action-button.js';
import { ShareButton } from './links.js';
import { Standings } from './result.js';

const WAYS_OUT: Record<string, [string, string]> = {
  bankrupt: ['You have gone bankrupt, and are out of the game.', 'Du er gået fallit og er ude af spillet.'],
  resigned: ['You have resigned, and are out of the game.', 'Du har givet op og er ude af spillet.'],
  syndicate: [
    'The syndicate has gone bankrupt, and you are out of the game with it.',
    'Sammenslutningen er gået fallit, og du er ude af spillet sammen med den.',
  ],
};

function Notice({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice stack">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** From the log, since it may be longer ago than the story beside the board reaches. */
async function readWayOut(id: string, seat: number): Promise<string> {
  const [reader, path] = [readerOf(id), { id }];
  const { items } = await reader.get('/v1/games/{id}/events', {
    params: { path, query: { type: ['bankruptcy-declared', 'player-eliminated'] } },
  });
  const last = items.findLastIndex((event) => event.type === 'player-eliminated' && event.data.seat === seat);
  const out = items[last];
  const cause = out?.type === 'player-eliminated' ? out.data.cause : 'resigned';
  const debt = cause !== 'resigned' && items.slice(0, last).findLast(({ type }) => type === 'bankruptcy-declared');
  if (!debt) return wordsFor(cause, WAYS_OUT);
  const story = await reader.get('/v1/games/{id}/story', {
    params: { path, query: { after: debt.version - 1, limit: 1 } },
  });
  return `${wordsFor(cause, WAYS_OUT)} ${unbroken(story.items[0]?.text ?? '')}`;
}

export function WayOut({ game, seat }: { game: Game; seat: number }): JSX.Element {
  const { value = say('You are out of the game.', 'Du er ude af spillet.') } = useLoaded(
    () => readWayOut(game.id, seat),
    [seat],
  );
  return <Notice text={value} />;
}

/** Tells somebody who had a seat, or was invited to one, why they have none. */
export function Unseated({ game }: { game: Game }): JSX.Element | null {
  const { name, player, host, invite, inherited } = ownTokens(game.id);
  if (player || isBanker(game)) return null;
  if (name) {
    const replaced = say(
      'Your seat has been given a new link, so this device can only watch. Open the new link to play on.',
      'Din plads har fået et nyt link, så denne enhed kan kun se med. Åbn det nye link for at spille videre.',
    );
    const removed = say('You have been removed from the game.', 'Du er blevet fjernet fra spillet.');
    return <Notice text={game.players.some((one) => one.name === name) ? replaced : removed} />;
  }
  if (game.status === 'lobby') return null;
  if (!host && (invite ?? inherited)) {
    const late = say(
      'The game has begun without you, and no more seats can be taken. You can watch.',
      'Spillet er begyndt uden dig, og der kan ikke tages flere pladser. Du kan se med.',
    );
    return <Notice text={late} />;
  }
  return <p class="remarks">{say('You are watching, and have no seat.', 'Du ser med og har ingen plads.')}</p>;
}

function Paused({ table: { game, send }, controls }: Sitting): JSX.Element {
  const resume = ofType(controls, 'resume');
  const handsOut = resume.length > 0 && game.origin !== null && !isBanker(game);
  const texts = [
    say('The game is paused, and the clocks stand still.', 'Spillet er sat på pause, og urene står stille.'),
    resume.length === 0 && say('The host can resume it.', 'Værten kan sætte det i gang igen.'),
    handsOut && say('Hand out any seats before you resume.', 'Del eventuelle pladser ud, før du sætter det i gang.'),
  ];
  return (
    <Notice text={texts.filter(Boolean).join(' ')}>
      {handsOut && <ShareButton id={game.id} label={say('Hand out the seats', 'Del pladserne ud')} />}
      <ActionButtons actions={resume} send={send} class="main" />
    </Notice>
  );
}

function OwnSeat({ table: { game, seat, send }, controls }: Sitting): JSX.Element | null {
  const own = game.players.find((player) => player.seat === seat);
  if (!own) return <Unseated game={game} />;
  if (own.out) {
    return (
      <>
        <WayOut game={game} seat={own.seat} />
        <h2>{say('The standings now', 'Stillingen nu')}</h2>
        <Standings game={game} />
        <a class="button" href="#/">
          {say('Begin another game', 'Begynd et andet spil')}
        </a>
      </>
    );
  }
  if (!own.standIn && !own.away) return null;
  const text = own.standIn
    ? say('A bot is playing for you.', 'En bot spiller for dig.')
    : say(
        'You count as away, so the clock hardly waits for you.',
        'Du regnes for fraværende, så uret venter næsten ikke på dig.',
      );
  return (
    <Notice text={text}>
      <ActionButtons actions={ofType(controls, 'take-over')} send={send} class="main" />
    </Notice>
  );
}

/** Whatever keeps the viewer from playing as usual, and the way back. */
export function Attendance(sitting: Sitting): JSX.Element {
  return (
    <>
      {sitting.table.game.paused && <Paused {...sitting} />}
      <OwnSeat {...sitting} />
    </>
  );
}
