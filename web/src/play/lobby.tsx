import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { giveSeat, takeSeat, type BotKind } from '../api.js';
import { inLine, money, say, wordsFor } from '../language.js';
import { Field, Form, Select } from '../parts/form.js';
import { Badge } from '../parts/marks.js';
import { readStored, writeStored } from '../storage.js';
import type { Table } from '../table.js';
import { tokensFor } from '../tokens.js';
import { ActionButton, ActionButtons } from './action-button.js';
import { ofType } from './answers.js';
import { Links } from './links.js';

const BOTS: Record<BotKind, [string, string]> = {
  investor: ['Investor', 'Investor'],
  cautious: ['Cautious', 'Forsigtig'],
  random: ['Random', 'Tilfældig'],
};

const BOT_NAMES = ['Holm', 'Krag', 'Bang', 'Friis', 'Juul', 'Munk', 'Skov'];

/** The service takes names that differ only in case to be the same. */
export function freeBotNames(taken: string[]): string[] {
  return BOT_NAMES.filter((name) => taken.every((other) => other.trim().toLowerCase() !== name.toLowerCase()));
}

async function sitDown(id: string, name: string): Promise<void> {
  await takeSeat(id, name);
  writeStored('name', name);
}

interface Props extends Pick<Table, 'game' | 'actions' | 'seat' | 'send'> {
  /** Runs a request, and reads the game again. */
  change: (request: () => Promise<void>) => void;
}

function termsOf({ chance, end, turnSeconds, rules }: Game): string {
  const terms = [
    chance === 'table' && say('at a real board', 'ved et rigtigt bræt'),
    end.minutes && `${end.minutes} ${say('minutes', 'minutter')}`,
    end.rounds && `${end.rounds} ${say('rounds', 'runder')}`,
    turnSeconds && `${turnSeconds} ${say('seconds a move', 'sekunder pr. træk')}`,
    `${money(rules.startingCash)} ${say('each', 'til hver')}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

function Seating({ game, seat, change }: Props): JSX.Element {
  const { id } = game;
  const { host, invite } = tokensFor(id);
  const isBanker = host && game.chance === 'table';
  const mayJoin = seat === null && (host || invite || game.access === 'open');
  const [botName = ''] = freeBotNames(game.players.map(({ name }) => name));
  const seatPerson = isBanker ? giveSeat : sitDown;
  return (
    <>
      {(isBanker || mayJoin) && (
        <Form
          class="row"
          onSend={(field, form) => change(() => seatPerson(id, field('name')).then(() => form.reset()))}
        >
          <Field label={isBanker ? say('Player’s name', 'Spillerens navn') : say('Your name', 'Dit navn')}>
            <input name="name" required defaultValue={isBanker ? '' : (readStored<string>('name') ?? '')} />
          </Field>
          <button class="main">{isBanker ? say('Add', 'Tilføj') : say('Take a seat', 'Tag plads')}</button>
        </Form>
      )}
      {host && (
        <Form class="row" onSend={(field) => change(() => giveSeat(id, botName, field('bot') as BotKind))}>
          <Select label="Bot" name="bot" options={Object.keys(BOTS).map((bot) => [bot, wordsFor(bot, BOTS)])} />
          <button>{say('Add a bot', 'Tilføj en bot')}</button>
        </Form>
      )}
    </>
  );
}

export function Lobby(props: Props): JSX.Element {
  const { game, actions, seat, send } = props;
  const [start, ...otherStarts] = ofType(actions, 'start');
  const removals = ofType(actions, 'remove-player');
  const ends = [...otherStarts, ...ofType(actions, 'leave', 'resign', 'cancel')];
  return (
    <section class="panel stack lobby">
      <h2>{say('Who is playing?', 'Hvem spiller med?')}</h2>
      <p class="remarks">{termsOf(game)}</p>
      <ul class="seats" aria-live="polite">
        {game.players.map((player) => {
          const removal = removals.find(({ command }) => 'seat' in command && command.seat === player.seat);
          return (
            <li key={player.seat}>
              <Badge who={player.seat} />
              <b>{inLine(player.name)}</b>
              <small>
                {player.bot ? `bot · ${wordsFor(player.bot, BOTS)}` : player.seat === seat && say('you', 'dig')}
              </small>
              {removal && <ActionButton action={removal} send={send} class="quiet" short={say('Remove', 'Fjern')} />}
            </li>
          );
        })}
      </ul>
      <Seating {...props} />
      <Links id={game.id} inviting />
      {start ? (
        <ActionButton action={start} send={send} class="main large" />
      ) : (
        <p class="remarks">
          {tokensFor(game.id).host
            ? say('You can start when more players have a seat.', 'Du kan starte, når flere spillere har en plads.')
            : say('The host starts the game when everybody is here.', 'Værten starter spillet, når alle er her.')}
        </p>
      )}
      {ends.length > 0 && (
        <details>
          <summary>{say('More', 'Mere')}</summary>
          <ActionButtons actions={ends} send={send} class="quiet" />
        </details>
      )}
    </section>
  );
}
