import type { Action, Game } from 'finans/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { inLine, money, printed, say, unbroken } from '../language.js';
import { WhyNot } from '../learn/why-not.js';
import { Icon } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import { HouseRules } from '../parts/terms.js';
import {
  cardWithId,
  cashAt,
  cashLabel,
  isBanker,
  isOwnMove,
  ofType,
  squareAt,
  type Sitting,
  type Table,
  type StoryLine,
} from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';
import { ActionButton, DRASTIC } from './action-button.js';
import { Adjustments } from './adjustments.js';
import { Advice } from './advice.js';
import { Answers } from './answers.js';
import { Attendance, WayOut } from './attendance.js';
import { ClubLink } from './club-link.js';
import { Countdown } from './countdown.js';
import { useFocusOnAnswer } from './keyboard.js';
import { Meanwhile } from './meanwhile.js';
import { More } from './more.js';
import { Result } from './result.js';
import { canRollOn, PassedOver, RollOn, StopRolling, type Rolling } from './roll-on.js';
import { Waiting } from './waiting.js';

/** A prompt with more letters, such as one that states its consequences, is set smaller. */
const LONG_PROMPT = 100;

export function roundOf({ round, end }: Game): string {
  return `${say('Round', 'Runde')} ${round}${end.rounds ? ` ${say('of', 'af')} ${end.rounds}` : ''}`;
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

/** A browser that holds several seats may take the one that the game waits for. */
function OtherSeat({ table: { game, seat } }: { table: Table }): JSX.Element | null {
  const awaited = tokensFor(game.id).seats?.find((held) => held.seat === game.awaiting?.seat);
  if (!awaited?.token || awaited.seat === seat || isBanker(game)) return null;
  return (
    <button type="button" onClick={() => keepTokens(game.id, { player: awaited.token })}>
      {say('Play as', 'Spil som')} {inLine(awaited.name)}
    </button>
  );
}

/** It is first in the panel, has one size and is always there, so that the next tap meets nothing else. */
function Undo({ action, send }: { action: Action | undefined; send: Table['send'] }): JSX.Element {
  return action ? (
    <ActionButton action={action} send={send} class="undo" />
  ) : (
    <button type="button" class="undo" disabled>
      {say('Nothing to take back', 'Intet at fortryde')}
    </button>
  );
}

function Prompt({ seat, prompt = '' }: NonNullable<Game['awaiting']>): JSX.Element {
  return (
    <h2 class={`prompt ${prompt.length > LONG_PROMPT ? 'long' : ''}`} aria-live="polite">
      <Badge who={seat} />
      <span>{unbroken(prompt)}</span>
    </h2>
  );
}

export function Question({
  rolling,
  story,
  ...sitting
}: Sitting & { rolling: Rolling; story: StoryLine[] }): JSX.Element {
  const { table, controls } = sitting;
  const { game, actions, send, seat } = table;
  const { awaiting } = game;
  const [undo] = ofType(actions, 'undo');
  const isAsked = actions.length > ofType(actions, 'undo', ...DRASTIC).length;
  const purse = isAsked ? awaiting?.seat : game.players.find((one) => one.seat === seat && !one.out)?.seat;
  const cash = purse === seat ? say('Your cash', 'Dine kontanter') : say('Cash', 'Kontanter');
  const offersRolling = !rolling.isOn && canRollOn(table);
  const panel = useRef<HTMLElement>(null);
  useFocusOnAnswer(panel, actions, game.version);

  return (
    <section ref={panel} class={`panel question ${isAsked ? 'asked' : ''}`} data-version={game.version}>
      {isOwnMove(table) && <strong class="your-move">{say('Your move', 'Dit træk')}</strong>}
      {isBanker(game) && <Undo action={undo} send={send} />}
      <StopRolling rolling={rolling} />
      <header>
        {game.round > 0 && <b>{roundOf(game)}</b>}
        {awaiting?.deadline && <Countdown until={awaiting.deadline} label={say('Move', 'Træk')} />}
        {awaiting && game.endsAt && <Countdown until={game.endsAt} label={say('Game', 'Spil')} />}
        {awaiting && purse !== undefined && (
          <span>
            {cashLabel(game, purse, cash)} <b>{money(cashAt(game, purse))}</b>
          </span>
        )}
      </header>
      {awaiting ? (
        <>
          <Attendance {...sitting} />
          <Prompt {...awaiting} />
          <Circumstances table={table} />
          <Adjustments table={table} />
          {/* A dialog closes with its question, whoever has answered it. */}
          {!rolling.isOn && (
            <Answers key={JSON.stringify([awaiting, game.round])} table={table}>
              {offersRolling && <RollOn rolling={rolling} />}
            </Answers>
          )}
          {offersRolling && <PassedOver table={table} />}
          <OtherSeat table={table} />
          <Waiting table={table} />
          <Advice table={rolling.isOn ? { ...table, actions: [] } : table} />
        </>
      ) : (
        <>
          {seat !== null && game.players.some((one) => one.seat === seat && one.out) && (
            <WayOut game={game} seat={seat} />
          )}
          <Result {...sitting} />
        </>
      )}
      <footer>
        {isAsked && <WhyNot table={table} />}
        <HouseRules game={game} />
        <ClubLink game={game} />
        <More table={table} controls={controls} />
      </footer>
      {!rolling.isOn && <Meanwhile table={table} story={story} from={rolling.since} />}
    </section>
  );
}
