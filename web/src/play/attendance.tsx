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
  const { name, player, host, invite, inherited, wasHost } = ownTokens(game.id);
  if (player || isBanker(game)) return null;
  if (name) {
    const replaced = say(
      'Your seat has been given a new link, so this device can only watch. Open the new link to play on.',
      'Din plads har fået et nyt link, så denne enhed kan kun se med. Åbn det nye link for at spille videre.',
    );
    const removed = say('You have been removed from the game.', 'Du er blevet fjernet fra spillet.');
    return <Notice text={game.players.some((one) => one.name === name) ? replaced : removed} />;
  }
  if (wasHost && !host) {
    const replaced = say(
      'You are watching, since the link that ran this game has been replaced. Open the new link to run it from here.',
      'Du ser med, for linket, der styrede spillet, er skiftet ud. Åbn det nye link for at styre det herfra.',
    );
    return <Notice text={replaced} />;
  }
  if (game.status === 'lobby') return null;
  // An invite does not say whether its holder has a seat on another device.
  if (!host && (invite ?? inherited)) {
    const late = say(
      'The game has begun, and this device has no seat, so it can only watch. If a seat is yours, its link is under “Share” on the device where you took it.',
      'Spillet er begyndt, og denne enhed har ingen plads, så den kan kun se med. Hvis en af pladserne er din, ligger linket under ”Del” på den enhed, hvor du tog den.',
    );
    const lost = say('The host can also make a new one.', 'Værten kan også lave et nyt.');
    return <Notice text={game.hostControls ? `${late} ${lost}` : late} />;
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
