import type { Schemas } from 'finans/client';

type Line = Pick<Schemas['StoryLine'], 'version' | 'type' | 'actor' | 'minor' | 'undone'>;

/** The board shows these. */
const ROUTINE: Line['type'][] = ['turn-started', 'dice-thrown', 'piece-moved'];

/** What is worth telling of the time between the seat's last turn and this one, or of all that came after `from`. */
export function linesSince<Told extends Line>(story: Told[], seat: number, from?: number): Told[] {
  const turn = story.findLast(({ type }) => type === 'turn-started')?.version ?? 0;
  const lastOwn = story.findLast(({ actor, version }) => actor === `seat:${seat}` && version < turn);
  const after = from ?? lastOwn?.version ?? 0;
  const before = from === undefined ? turn : Infinity;
  return story.filter(
    ({ version, type, minor, undone }) =>
      version > after && version < before && !minor && !undone && !ROUTINE.includes(type),
  );
}
