import type { SeatChance } from '../../analysis/index.js';
import { list, named, optional } from '../../json/schema.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { event } from '../../log/schemas/events.js';
import { seatChance } from '../analysis/analysis.schemas.js';
import { game, OFFER } from '../games/games.schemas.js';
import type { ActionsAnswer } from '../games/games.service.js';
import type { GameView } from '../games/views.js';
import type { StoryLine } from '../queries/history.service.js';
import { storyLine } from '../queries/queries.schemas.js';

interface Screen extends Omit<ActionsAnswer, 'version'> {
  game: GameView;
  story: StoryLine[];
  events?: LoggedEvent[];
  chances?: SeatChance[];
}

export const screen = named<Screen>('Screen', 'All that a caller needs to draw a game at one version.', {
  game,
  ...OFFER,
  story: list('The lines since the message before, or since the version that you named.', storyLine),
  events: optional(list('With `include=events`: the events of those lines.', event)),
  chances: optional(list('With `include=chances`: the `items` of `/chances` at this version.', seatChance)),
});
