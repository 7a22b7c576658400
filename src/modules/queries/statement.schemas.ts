import { page } from '../../http/page.schema.js';
import { among, component, described, flag, list, named, text, type Properties } from '../../json/schema.js';
import { STANDING } from '../../log/schemas/position.js';
import { balance, kroner, purse, share, square } from '../../log/schemas/terms.js';
import { CAUSES, type Holding, type Statement } from '../../statement/statement.js';

const cause = component(
  'Cause',
  among(
    'Why wealth changed. A purchase at the printed price changes none, so `plots`, `forced-sales`, `shares`, `bonds`, ' +
      '`mortgages` and `notes` hold only what was gained or lost.',
    CAUSES,
  ),
);

const HOLDING: Properties<Holding> = {
  held: flag('Whether the player, or their syndicate, has it now.'),
  cost: kroner('What was paid for it, and for a plot’s buildings and redemptions.'),
  earned: kroner('Its rent or dividends.'),
  raised: kroner('What selling or mortgaging it brought.'),
  gain: balance('All that it has added to the player’s wealth, or taken from it.'),
};

const statement = named<Statement>('Statement', 'Why a player has the wealth that they have.', {
  seat: STANDING.seat,
  rank: STANDING.rank,
  out: STANDING.out,
  wealth: balance('As in the standings, and exactly the sum of `lines`.'),
  lines: list(
    'The causes that come to anything but zero.',
    named<Statement['lines'][number]>('StatementLine', 'What one cause has done to a player’s wealth.', {
      cause,
      label: text('The cause in the caller’s language.'),
      amount: balance('Negative for a loss.'),
    }),
  ),
  plots: list(
    'The plots that the player has had, by square.',
    named<Statement['plots'][number]>('PlotResult', 'What a plot has cost and earned a player.', {
      square: square('The plot.'),
      ...HOLDING,
    }),
  ),
  shares: list(
    'The shares that the player has had.',
    named<Statement['shares'][number]>('ShareResult', 'What a share has cost and earned a player.', {
      share,
      ...HOLDING,
    }),
  ),
  rivals: list(
    'Every other player, and the syndicate if money has passed.',
    named<Statement['rivals'][number]>('RivalPayments', 'The rent, dividends and cards between a player and a rival.', {
      rival: described('The other side.', purse),
      paid: kroner('What went to the rival.'),
      received: kroner('What came from the rival.'),
    }),
  ),
});

export const statementPage = page('StatementPage', 'The players, in seat order.', statement);
