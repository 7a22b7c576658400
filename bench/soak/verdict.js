import { isDeepStrictEqual } from 'node:util';

const SENT_BY_THE_SERVICE = /^(clock|bot:)/;

export const markOf = ({ version, hash }) => ({ version, hash });
const marksOf = (events) => events.map(markOf);
const shown = ({ actor, command }) => `${actor} ${JSON.stringify(command)}`;
const isSame = (one, other) => one.actor === other.actor && isDeepStrictEqual(one.command, other.command);

/** Each command of a log, with its events. */
export function commandsIn(log) {
  const commands = [];
  for (const event of log) {
    if (event.type === 'command-accepted') commands.push({ ...event.data, actor: event.actor, events: [] });
    commands.at(-1)?.events.push(event);
  }
  return commands;
}

/** A command was acknowledged with its events, and a join with its seat. */
function fulfils(logged, acknowledged) {
  if (!isSame(logged, acknowledged)) return false;
  if (acknowledged.events) return isDeepStrictEqual(marksOf(logged.events), acknowledged.events);
  if (acknowledged.unanswered || acknowledged.command.type === 'replace-token') return true;
  return logged.events.some(({ type, data }) => type === 'player-joined' && data.seat === acknowledged.seat);
}

/** Every request was tried until it was answered, so acknowledgements and the clients' commands must pair off. */
function* judgeCommands({ acknowledged, refused }, log) {
  const unpaired = commandsIn(log).filter(({ actor }) => !SENT_BY_THE_SERVICE.test(actor));
  for (const sent of acknowledged.toSorted((a, b) => !!a.unanswered - !!b.unanswered)) {
    const place = unpaired.findIndex((logged) => fulfils(logged, sent));
    if (place !== -1) unpaired.splice(place, 1);
    else if (!sent.maybe) yield `acknowledged, but not in the log: ${shown(sent)}`;
  }
  for (const logged of unpaired) {
    const among = (commands) => commands.some((sent) => isSame(sent, logged));
    const fault = among(refused) ? 'refused' : among(acknowledged) ? 'acknowledged otherwise' : 'sent by nobody';
    yield `in the log, but ${fault}: ${shown(logged)} at version ${logged.events[0].version}`;
  }
}

/** What is wrong with one game, given what its clients noted, its stored log and its audit. */
export function* judgeGame(game, log, audit) {
  yield* judgeCommands(game, log);
  for (const { seen } of game.listeners) {
    if (!isDeepStrictEqual(seen, marksOf(log))) yield `a listener saw another log: ${seen.length} of ${log.length}`;
  }
  for (const { name, status, version } of audit.checks) {
    if (status === 'failed') yield `the audit fails: ${name} at version ${version}`;
  }
}

/** One connection gives one history, and must be closed if that is not, or does not become, the one that survived. */
function* judgeStream({ seen, closed }, log) {
  const survived = seen.map((mark, at) => isDeepStrictEqual(mark, marksOf(log.slice(at, at + 1))[0]));
  const firstLost = survived.indexOf(false);
  if (firstLost !== -1 && survived.includes(true, firstLost)) yield 'a stream went on from a lost event';
  else if (!closed && (firstLost !== -1 || seen.length < log.length))
    yield `a stream stayed open on another history, with ${seen.length} events of ${log.length}`;
}

/** The commands that were acknowledged while the standby lagged, and that it had not got. */
export function lostIn(log, { atRisk }) {
  const logged = commandsIn(log);
  return atRisk.filter((sent) => !logged.some((command) => fulfils(command, sent)));
}

/**
 * What is wrong with a game after a failover. Commands `atRisk` may be lost, but no other. Each of the `reads` has what
 * an instance `said` after the failover, and the `truth` of the surviving log.
 */
export function* judgeSurvivor(game, log, audit) {
  const lost = lostIn(log, game);
  const acknowledged = [...game.acknowledged, ...game.atRisk.filter((sent) => !lost.includes(sent))];
  yield* judgeGame({ acknowledged, refused: game.refused, listeners: [] }, log, audit);
  for (const stream of game.streams) yield* judgeStream(stream, log);
  for (const { what, said, truth } of game.reads) {
    if (!isDeepStrictEqual(said, truth)) yield `an instance answered from a lost history: ${what}`;
  }
}

/** What is wrong with the list of stored games, given the ids of the acknowledged ones. */
export function* judgeCreations(acknowledged, stored) {
  for (const id of acknowledged) if (!stored.includes(id)) yield `${id}: created, but not stored`;
  for (const id of stored) if (!acknowledged.includes(id)) yield `${id}: stored, but never acknowledged`;
}

/** The instances' calendars are hours off, so a time that one of them gave falls outside the run. */
export function* judgeTimes(log, earliest, latest) {
  const stray = log.find(({ at }) => Date.parse(at) < earliest || Date.parse(at) > latest);
  if (stray) yield `version ${stray.version} has a time from outside the run: ${stray.at}`;
  const early = log.find(({ at }, place) => at < log[place - 1]?.at);
  if (early) yield `the time runs backwards at version ${early.version}`;
}
