import { dictionary, flag, integer, list, named, nullable, object, text } from '../../json/schema.js';
import { editionFault } from '../../log/edition/fault-report.js';
import * as term from '../../log/schemas/terms.js';
import { TRIAL_LIMITS, type Trial } from '../../simulator/trial.js';
import type { DraftCheck } from './editions.service.js';

type Row<List extends keyof Trial> = Trial[List] extends (infer Item)[] ? Item : never;

export const draft = dictionary<object>('An `Edition`, or as much of one as there is.', { type: 'string' }, {});

export const draftCheck = named<DraftCheck>('DraftCheck', 'What the service makes of a draft.', {
  hash: nullable(term.sha256('The id that an upload would get. Null if there are faults.')),
  tableOnly: flag('It has no faults, and a `manual` effect, so it needs the banker of a table game.'),
  faults: list('Empty if the draft can be uploaded.', editionFault),
  sentences: list(
    'For each square and card that does something, unless its effects have a fault.',
    object<DraftCheck['sentences'][number]>('What a square or a card does.', {
      path: text('Such as `tips[3]`.'),
      text: text('In the caller’s language.'),
    }),
  ),
});

const net = term.balance('What the bank paid players for it, less what they paid the bank.');
const bought = term.count('How often it was bought.');
const spent = term.kroner('What players paid for it.');

export const trial = named<Trial>('Trial', 'How an edition plays. Each figure is a total over `games`.', {
  games: term.count('How many games were played to their end.'),
  cutShort: flag(`The trial was stopped at ${TRIAL_LIMITS.events} events or ${TRIAL_LIMITS.seconds} seconds.`),
  failures: list(
    'Games in which the simulator’s checks of the engine failed.',
    object<Row<'failures'>>('A failed game.', {
      seed: integer('Repeats it in `finans simulate`.'),
      error: text('What went wrong, in English.'),
    }),
  ),
  rounds: term.count('Rounds played.'),
  bankruptcies: term.count('Games in which somebody went bankrupt.'),
  seats: list(
    'By seat.',
    object<Row<'seats'>>('A seat’s results.', {
      seat: term.seat(),
      wins: { json: { type: 'number', description: 'A shared first place is split.' } },
      wealth: term.balance('At the ends of the games.'),
    }),
  ),
  squares: list(
    'In the order of play.',
    object<Row<'squares'>>('A square’s use.', { square: term.square(), landings: term.count('Landings.'), net }),
  ),
  deeds: list(
    'In the edition’s order.',
    object<Row<'deeds'>>('A deed’s use.', {
      square: term.square(),
      bought,
      built: term.count('How often it was built on.'),
      spent,
      rent: term.kroner('The rent that it brought in.'),
    }),
  ),
  shares: list(
    'In the edition’s order.',
    object<Row<'shares'>>('A share’s use.', {
      share: term.share,
      bought,
      granted: term.count('How often a card gave it.'),
      spent,
      dividends: term.kroner('The dividends that the bank paid on it.'),
    }),
  ),
  cards: list(
    'News, then tips.',
    object<Row<'cards'>>('A card’s use.', { card: term.card, drawn: term.count('How often it was drawn.'), net }),
  ),
});
