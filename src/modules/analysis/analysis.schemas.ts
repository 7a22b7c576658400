import type { Gift, Moment, Review, SeatChance, SeatReview } from '../../analysis/index.js';
import { among, decimal, described, list, named, optional, text } from '../../json/schema.js';
import { postedCommand } from '../../log/schemas/commands.js';
import { round, seat, version } from '../../log/schemas/terms.js';
import type { AdviceView, Analysis } from './analysis.service.js';

const model = text('The version of the evaluator. The same model gives the same answer for the same position.');
const label = text('A button’s text, in the caller’s language.');

export const seatChance = named<SeatChance>('SeatChance', 'A seat’s chance of ending first.', {
  seat: seat(),
  win: decimal('From 0 to 1, if everybody plays well from here. A shared first place is split.'),
});

const chances = list('The players, in seat order. Their chances add up to 1.', seatChance);

export const chancesAnswer = named<Analysis<SeatChance>>('Chances', 'Who is winning.', {
  version: version('The version of the game that the chances are for.'),
  model,
  items: chances,
});

export const adviceAnswer = named<Analysis<AdviceView>>('Advice', 'What a seat should do.', {
  version: version('The version of the game that the advice is for.'),
  model,
  items: list(
    'The best first. It is empty if the seat has nothing to decide.',
    named<AdviceView>('AdvisedAction', 'A command, and what it is worth.', {
      command: described('Post this as it is. It always has `expectedVersion`.', { json: postedCommand.json }),
      label,
      win: decimal('The seat’s chance of ending first after it, and after the rest of its plan.'),
      why: text('The reason, in the caller’s language. It names the plan that the command is the first step of.'),
    }),
  ),
});

const seatReview = named<SeatReview>('SeatReview', '`start + luck + play + others + rest = result`, all as chances.', {
  seat: seat(),
  start: decimal('The seat’s chance at the start.'),
  luck: decimal('Over all throws and cards: the chance after what came, less the mean over all that could have come.'),
  play: decimal('Over the seat’s decisions: the chance after its choice, less that after the best. Never above zero.'),
  others: decimal('What the other seats’ choices gave it or cost it.'),
  rest: decimal('What the evaluator cannot explain.'),
  result: decimal('The seat’s share of the win.'),
});

const moment = named<Moment>('Moment', 'A command that swung the chances.', {
  version: version('The version just before the command. Give it as `at` to see the position or the advice.'),
  round,
  seat: seat('Whose chance it changed.'),
  kind: among('A throw or a card, or else a choice.', ['luck', 'mistake']),
  change: decimal('What it did to the seat’s chance.'),
  text: text('What happened, in the caller’s language.'),
  better: optional(
    named<NonNullable<Moment['better']>>('BetterAction', 'For a mistake: the best action at that version.', {
      command: described('As the advice has it.', { json: postedCommand.json }),
      label,
    }),
  ),
});

export const review = named<Review>('Review', 'Whether a game was won by luck or by skill.', {
  model,
  items: list('The players, in seat order.', seatReview),
  moments: list('The largest swings, the largest first.', moment),
  gifts: list(
    'The largest first.',
    named<Gift>('Gift', 'What one seat’s mistakes gave another.', {
      from: seat('Who made the mistakes.'),
      to: seat('Who gained by them.'),
      change: decimal('What they added to that seat’s chance.'),
    }),
  ),
  chart: list(
    'The chances at the start of each turn, and at the end.',
    named<Review['chart'][number]>('ChancesPoint', 'The chances at one version.', {
      version: version('The version of the game.'),
      round,
      items: chances,
    }),
  ),
});
