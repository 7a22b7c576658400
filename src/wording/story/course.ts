import {
  isSeatCommand,
  seatIn,
  type Actor,
  type CancelReason,
  type EndReason,
  type Standing,
  type Text,
} from '../../domain/index.js';
import type { Words } from '../words.js';
import { minor, type Tellings } from './telling.js';

const ENDINGS: Record<EndReason, Text> = {
  minutes: { en: 'The time is up', da: 'Tiden er gået' },
  rounds: { en: 'The last round has been played', da: 'Sidste runde er spillet' },
  'last-player': { en: 'The game is decided', da: 'Spillet er afgjort' },
  banker: { en: 'The banker ends the game', da: 'Bankøren afslutter spillet' },
  'event-limit': { en: 'The game has reached its limit of events', da: 'Spillet har nået sin grænse for hændelser' },
  'size-limit': {
    en: 'The log has no room for that move, so the game ends without it',
    da: 'Loggen har ikke plads til det træk, så spillet slutter uden det',
  },
};

const ENDED_BY_HOST: Text = { en: 'The host ends the game', da: 'Værten afslutter spillet' };

const CANCELLATIONS: Record<CancelReason, Text> = {
  host: { en: 'The host cancels the game', da: 'Værten aflyser spillet' },
  expired: {
    en: 'The game is cancelled, as it was not started in time',
    da: 'Spillet aflyses, da det ikke blev startet i tide',
  },
  'event-limit': {
    en: 'The game is cancelled, as it has reached its limit of events',
    da: 'Spillet aflyses, da det har nået sin grænse for hændelser',
  },
  'size-limit': { en: 'The game is cancelled, as its log is full', da: 'Spillet aflyses, da dets log er fuld' },
};

function sender(w: Words, actor: Actor): string {
  const seat = seatIn(actor);
  if (seat !== null) return w.player(seat);
  if (actor === 'clock') return w.say('The clock', 'Uret');
  return actor === 'host' ? w.say('The host', 'Værten') : w.say('A guest', 'En gæst');
}

function result(w: Words, standings: readonly Standing[]): string {
  const winners = standings.filter(({ rank, out }) => rank === 1 && !out);
  const [winner] = winners;
  if (!winner) return w.say('Nobody is left', 'Ingen er tilbage');
  const names = w.all(w.players(winners.map(({ seat }) => seat)));
  const wealth = w.money(winner.wealth);
  return winners.length === 1
    ? w.say(`${names} wins with ${wealth}`, `${names} vinder med ${wealth}`)
    : w.say(`${names} share the victory with ${wealth} each`, `${names} deler sejren med ${wealth} hver`);
}

/** The course of a game, from its creation to its end. */
export const COURSE = {
  'game-created': (w, { name }) =>
    `${w.say('The game', 'Spillet')}${name === null ? '' : ` ${w.quoted(name)}`} ${w.say('is created', 'bliver oprettet')}`,
  'game-forked': (w, { source, paused }) =>
    w.say(
      `The game goes on as a copy, made at version ${source.version}${paused ? ', and is paused' : ''}`,
      `Spillet fortsætter som en kopi, taget ved version ${source.version}${paused ? ', og er sat på pause' : ''}`,
    ),
  'game-imported': (w, { keyKnown, paused }) =>
    (keyKnown
      ? w.say('The game is imported', 'Spillet bliver importeret')
      : w.say(
          'The game is imported, signed with a key that this server does not know',
          'Spillet bliver importeret, signeret med en nøgle, som denne server ikke kender',
        )) + (paused ? w.say(', and is paused', ', og er sat på pause') : ''),
  'command-accepted'(w, { command }, { actor }) {
    const late = actor === 'clock' && isSeatCommand(command) && w.state?.awaiting;
    if (!late) return minor(`${sender(w, actor)} ${w.say('sends', 'sender')} ${w.quoted(command.type)}`);
    const name = w.player(late.seat);
    return w.say(`${name} runs out of time, so the clock answers`, `${name} løber tør for tid, så uret svarer`);
  },
  'command-completed': (w, { awaiting }) =>
    minor(
      awaiting
        ? `${w.say('The game waits for', 'Spillet venter på')} ${w.player(awaiting.seat)}`
        : w.say('The command is done', 'Kommandoen er udført'),
    ),
  'command-undone': (w) => w.say('The banker takes back the last entry', 'Bankøren fortryder den seneste indtastning'),
  'player-joined': (w, { name, seat, bot }) =>
    bot
      ? w.say(`The bot ${name} takes seat ${seat}`, `Botten ${name} tager plads nr. ${seat}`)
      : w.say(`${name} takes seat ${seat}`, `${name} tager plads nr. ${seat}`),
  'entropy-added': (w, { seat }) =>
    `${w.player(seat)} ${w.say('adds entropy to the dice', 'føjer entropi til terningerne')}`,
  'player-left': (w, { name, removed }) =>
    removed
      ? w.say(`The host removes ${name} from the game`, `Værten fjerner ${name} fra spillet`)
      : w.say(`${name} leaves the game`, `${name} forlader spillet`),
  'first-turn-contested': (w) => w.say('The players throw for the first turn', 'Spillerne slår om at begynde'),
  'game-started': (w, { firstSeat }) =>
    w.say(
      `The game begins, and ${w.player(firstSeat)} goes first`,
      `Spillet går i gang, og ${w.player(firstSeat)} begynder`,
    ),
  'game-finished'(w, { reason, standings }) {
    const ending = reason === 'banker' && w.state?.setup.chance === 'server' ? ENDED_BY_HOST : ENDINGS[reason];
    return `${ending[w.language]}. ${result(w, standings)}`;
  },
  'game-cancelled': (w, { reason }) => CANCELLATIONS[reason][w.language],
  'seed-replaced': (w) =>
    w.say(
      'The game has been restored from a backup, and gets a new seed for its dice and cards',
      'Spillet er gendannet fra en sikkerhedskopi og får et nyt frø til terninger og kort',
    ),
  'player-eliminated'(w, { seat, cause }) {
    const how = {
      bankrupt: w.say('is out of the game', 'udgår af spillet'),
      resigned: w.say('resigns and is out of the game', 'giver op og udgår af spillet'),
      syndicate: w.say('goes down with the syndicate', 'går ned med sammenslutningen'),
    };
    return `${w.player(seat)} ${how[cause]}`;
  },
} satisfies Partial<Tellings>;
