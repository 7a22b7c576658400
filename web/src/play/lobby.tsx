import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { giveSeat, takeSeat, type BotKind } from '../api.js';
import { clubTokens } from '../club-tokens.js';
import { inLine, say, wordsFor } from '../language.js';
import { editionLabel } from '../parts/edition-select.js';
import { Field, Form, Select } from '../parts/form.js';
import { Badge } from '../parts/marks.js';
import { NameAdder } from '../parts/name-adder.js';
import { Terms } from '../parts/terms.js';
import { readStored, writeStored } from '../storage.js';
import { isBanker, ofType, type Sitting } from '../table.js';
import { tokensFor } from '../tokens.js';
import { ActionButton, ActionButtons } from './action-button.js';
import { Unseated } from './attendance.js';
import { BOTS, freeBotNames } from './bots.js';
import { ClubLink } from './club-link.js';
import { Invitations } from './links.js';
import { Presence } from './presence.js';

async function sitDown(id: string, name: string): Promise<void> {
  await takeSeat(id, name);
  writeStored('name', name);
}

function Seating({ table: { game, seat }, change }: Sitting): JSX.Element {
  const { id } = game;
  const { host, invite, inherited } = tokensFor(id);
  const banks = isBanker(game);
  const { member } = clubTokens(game.club);
  const mayJoin = seat === null && !member && (host || invite || inherited || game.access === 'open');
  const [botName = ''] = freeBotNames(game.players.map(({ name }) => name));
  return (
    <>
      {member && seat === null && (
        <button type="button" class="main" onClick={() => change(() => takeSeat(id))}>
          {say('Take a seat', 'Tag plads')}
        </button>
      )}
      {banks && <NameAdder label={say('Player’s name', 'Spillerens navn')} add={(name) => giveSeat(id, name)} />}
      {!banks && mayJoin && (
        <Form class="row" onSend={(field) => change(() => sitDown(id, field('name')))}>
          <Field label={say('Your name', 'Dit navn')}>
            <input name="name" required defaultValue={readStored<string>('name') ?? ''} />
          </Field>
          <button class="main">{say('Take a seat', 'Tag plads')}</button>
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

/** A member whom the organiser has seated has put nothing into the dice. Asking for the seat again does that. */
function Shake({ table: { game }, change }: Sitting): JSX.Element {
  const [isShaken, setShaken] = useState(false);
  return (
    <button
      type="button"
      disabled={isShaken}
      onClick={() => change(() => takeSeat(game.id).then(() => setShaken(true)))}
    >
      {isShaken
        ? say('You have shaken the dice', 'Du har rystet terningerne')
        : say('Shake the dice', 'Ryst terningerne')}
    </button>
  );
}

/** Whom and what the table waits for. */
function Missing({ game: { expected, seats, players, rated } }: { game: Game }): JSX.Element | null {
  const names = expected.map(({ name }) => inLine(name)).join(', ');
  const texts = [
    names && say(`Still expected from the last game: ${names}.`, `Ventes stadig fra sidste spil: ${names}.`),
    seats && say(`${players.length} of ${seats} seats are taken.`, `${players.length} af ${seats} pladser er taget.`),
    seats &&
      !rated &&
      say('The game starts by itself when the table is full.', 'Spillet går selv i gang, når bordet er fuldt.'),
  ].filter(Boolean);
  return texts.length > 0 ? <p class="notice">{texts.join(' ')}</p> : null;
}

export function Lobby(sitting: Sitting): JSX.Element {
  const { game, actions, seat, send } = sitting.table;
  const starts = ofType([...actions, ...sitting.controls], 'start');
  // An audit notes a rated game in which the host said who goes first, or a member added nothing to the dice.
  const isAudited = game.rated && game.chance === 'server';
  const start = starts.find(({ command }) => isAudited && 'byDice' in command) ?? starts[0];
  const otherStarts = starts.filter((other) => other !== start);
  const seatless = say(
    'You have no seat, and none can be taken after the start. You will only watch.',
    'Du har ingen plads, og ingen kan tage plads efter starten. Du kommer kun til at se med.',
  );
  const warning = seat === null && !isBanker(game) ? seatless : undefined;
  const removals = ofType(actions, 'remove-player');
  const ends = ofType(actions, 'leave', 'resign', 'cancel');
  return (
    <section class="panel stack lobby">
      <h2>{say('Who is playing?', 'Hvem spiller med?')}</h2>
      <p class="remarks">
        {game.name && <b>{inLine(game.name)} · </b>}
        {say('Edition', 'Udgave')}: {editionLabel(sitting.table.edition)}
      </p>
      {seat === null && <Unseated game={game} />}
      <ul class="seats" aria-live="polite">
        {game.players.map((player) => {
          const removal = removals.find(({ command }) => 'seat' in command && command.seat === player.seat);
          return (
            <li key={player.seat}>
              <Badge who={player.seat} />
              <b>{inLine(player.name)}</b>
              {game.chance === 'server' && <Presence player={player} />}
              <small>
                {player.bot ? `bot · ${wordsFor(player.bot, BOTS)}` : player.seat === seat && say('you', 'dig')}
              </small>
              {removal && <ActionButton action={removal} send={send} class="quiet" short={say('Remove', 'Fjern')} />}
            </li>
          );
        })}
      </ul>
      <Missing game={game} />
      {isAudited && seat !== null && clubTokens(game.club).member && <Shake {...sitting} />}
      <Seating {...sitting} />
      <Invitations game={game} />
      {start ? (
        <ActionButton action={start} send={send} warning={warning} class="main large" />
      ) : (
        (game.seats === null || game.rated) && (
          <p class="remarks">
            {tokensFor(game.id).host
              ? say('You can start when more players have a seat.', 'Du kan starte, når flere spillere har en plads.')
              : say('The host starts the game when everybody is here.', 'Værten starter spillet, når alle er her.')}
          </p>
        )
      )}
      {otherStarts.length + ends.length > 0 && (
        <details>
          <summary>{say('More', 'Mere')}</summary>
          <ActionButtons actions={otherStarts} send={send} warning={warning} class="quiet" />
          <ActionButtons actions={ends} send={send} class="quiet" />
        </details>
      )}
      <ClubLink game={game} />
      <h2>{say('House rules', 'Husregler')}</h2>
      <Terms game={game} />
    </section>
  );
}
