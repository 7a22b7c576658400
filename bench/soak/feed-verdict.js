import { isDeepStrictEqual } from 'node:util';

const RESTORED = 'feed-restored';

/**
 * What a club's feed must say of a game, worked out from its log. `members` are by seat, and `openedAt` is a version.
 * Each of the `restores` drops some turns, and tells again who is awaited.
 */
function itemsOf({ log, members, invited, openedAt, restores = [] }) {
  const opening = ['game-created', ...invited.map((member) => `rematch-opened of ${member}`)];
  const items = opening.map((told) => `${told} at ${openedAt}`);
  const standIns = new Set();
  let [types, awaited] = [[], null];
  for (const { type, version, data } of log) {
    // The event of that name comes later if a table throws for the first turn.
    if (data.command?.type === 'start') types.push('game-started');
    if (type === 'game-finished' || type === 'game-cancelled') types.push(type);
    if (type === 'game-resumed') awaited = null;
    if (type === 'stand-in-started') standIns.add(data.seat);
    if (type === 'stand-in-ended') standIns.delete(data.seat);
    if (type !== 'command-completed') continue;
    const seat = data.awaiting && !standIns.has(data.awaiting.seat) ? data.awaiting.seat : null;
    const lost = restores.findLastIndex(({ dropped }) => dropped.includes(version));
    const reminders = restores.slice(Math.max(lost, 0)).filter((restore) => restore.version === version).length;
    const turns = reminders + Number(seat !== awaited && lost === -1);
    if (members[seat]) types.push(...Array(turns).fill(`your-turn of ${members[seat]}`));
    items.push(...types.map((told) => `${told} at ${version}`));
    [types, awaited] = [[], seat];
  }
  return items;
}

/** Whether `item` may come right after the position `before`. */
const comesAfter = (before, { type, position }) => position === before + 1 || (type === RESTORED && position > before);

/** What is wrong with a club's stored feed, given its games by id. Those who were `forgotten` may have been told or not. */
export function* judgeFeed(feed, games, forgotten = []) {
  const misplaced = feed.findIndex((item, at) => !comesAfter(feed[at - 1]?.position ?? 0, item));
  if (misplaced !== -1) yield `the feed has a gap or a repeat at ${misplaced + 1}`;
  if (feed.some(({ type, game }) => type !== RESTORED && !games.has(game)))
    yield "the feed tells of a game that is not the club's";
  const isCertain = (item) => !forgotten.some((member) => item.includes(member));
  for (const [id, game] of games) {
    const told = feed
      .filter((item) => item.game === id)
      .map(({ type, member, version }) => `${type}${member ? ` of ${member}` : ''} at ${version}`)
      .filter(isCertain);
    const due = itemsOf(game).filter(isCertain);
    const at = [...due, 'nothing'].findIndex((item, place) => item !== (told[place] ?? 'nothing'));
    if (at !== -1) yield `${id}: the feed has ${told[at] ?? 'nothing'} where the log has ${due[at] ?? 'nothing'}`;
  }
}

/** A follower of one `member` gets that member's turns, and the starts and ends of the games in which they sit. */
export function* judgeFollower({ seen, member }, feed, games) {
  const sitsIn = ({ type, game }) =>
    type === RESTORED || (type !== 'game-created' && Object.values(games.get(game)?.members ?? {}).includes(member));
  const due = member ? feed.filter((item) => (item.member ? item.member === member : sitsIn(item))) : feed;
  if (!isDeepStrictEqual(seen, due)) yield `a follower saw another feed: ${seen.length} of ${due.length}`;
}

/** Items may come again, but none before all that stand before it. */
export function* judgeReceiver({ seen, forged }, feed) {
  if (forged > 0) yield `a webhook got ${forged} message(s) with a bad signature or time`;
  const places = new Map(feed.map(({ position }, at) => [position, at + 1]));
  let reached = 0;
  for (const item of seen) {
    const place = places.get(item.position) ?? Infinity;
    if (place > reached + 1) yield `a webhook skipped to ${place} from ${reached}`;
    if (!isDeepStrictEqual(item, feed[place - 1])) yield `a webhook got another item at ${place}`;
    reached = Math.max(reached, place);
  }
  if (reached < feed.length) yield `a webhook stopped at ${reached} of ${feed.length}`;
}
