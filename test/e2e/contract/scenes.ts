import { continueGame, type Command, type Edition, type RefusalCode, type Sequel } from '../../../src/domain/index.js';
import { chain } from '../../../src/log/hash-chain.js';
import { readEdition } from '../../../src/log/edition/read-edition.js';
import { islandDraft } from '../../support/village.js';
import { aGame, aLobby, seat, type Given, type Having, type TestGame } from '../../support/a-game.js';
import { EXAMPLE_EDITION as edition } from './example-edition.js';

// Short games on the example edition, refereed by the real domain. The contract's examples are picked from these.

const lobby = (given: Given = {}) => aLobby({ edition, ...given });
const game = (having: Having = {}, given: Given = {}) => aGame({ edition, ...given }).with(seat(1), having);
const table = (having: Having = {}, given: Given = {}) => game(having, { chance: 'table', ...given });
const hosted = () => game({}, { hostControls: true });
const inBank = (having: Having = {}) => game({ square: 2, ...having });
const withLeader = (having: Having = {}, given: Given = {}) =>
  game(having, given).with(seat(3), { shares: ['shipyard'] });
const on = <T extends string>(type: T, square: number) => ({ type, square });
const times = (count: number, command: Command) => Array.from({ length: count }, () => command);

const ENTROPY = { type: 'add-entropy', seat: 1, entropy: 'Åses held' } as const;
const STAND_IN = { type: 'stand-in', bot: 'cautious' } as const;
const PROPOSAL = { type: 'propose-syndicate', election: 'vote' } as const;
const VOTE = { type: 'vote', candidate: 1 } as const;
const syndicate = (having: Having = {}) => withLeader(having).play(PROPOSAL, 'join-syndicate', VOTE, VOTE);
const syndicateInDebt = (having: Having) =>
  syndicate(having)
    .with('syndicate', { cash: 1_000 })
    .with(seat(3), { deeds: [5] })
    .landOn(5);
const drawing = (played: TestGame, square: number, card: string) =>
  played.with(seat(played.state.turnSeat!), { laps: 1 }).cards(card).landOn(square);
const endless = {
  ...edition,
  squares: edition.squares.map((square) =>
    square.number === 4 ? { ...square, effects: [{ type: 'move-to' as const, square: 4 }] } : square,
  ),
};

const island = (having: Having = {}, given: Given = {}) =>
  game(having, { edition: (readEdition(islandDraft()) as { edition: Edition }).edition, ...given });
const auction = () =>
  island({ square: 4, laps: 1, shares: ['nets'] }, { chance: 'table' }).play(
    'roll',
    { type: 'enter-dice', dice: [1] },
    { type: 'enter-card', card: 'auction' },
  );

function copied(signer?: Sequel['signer']): TestGame {
  const played = table();
  const { hash } = chain('', played.log).at(-1)!;
  const id = '7c1d5e0a-3b9f-4c62-8a41-d2e6f08b9c35';
  const { events } = continueGame(played.state, { id, at: played.now, hash, seedCommitment: null, signer });
  played.log.push(...events);
  return played;
}

/** Between them, these hold every command, every type of event and every kind of question. */
export function playedGames(): TestGame[] {
  return [
    inBank({ cash: 30_000 })
      .play(on('buy-plot', 3), { type: 'buy-share', share: 'ferry' }, { type: 'deposit', amount: 5_000 })
      .play({ type: 'withdraw', amount: 1_000 }, on('mortgage', 3), on('redeem', 3))
      .roll(2)
      .play(on('build', 3), on('sell-plot', 3), { type: 'sell-share', share: 'ferry' }, 'end-turn'),
    game({}, { rules: { carBuyBack: 5_000 } }).play('buy-car', 'sell-car'),
    game().landOn(12).play('take-note', 'end-turn').landOn(12).play('pass').send('resign', 1),
    game().landOn(13).dice(1, 2).play({ type: 'buy-bond', number: 3 }),
    game().landOn(10, 3, 5).play('end-turn'),
    game({ lapEarned: true }).landOn(1),
    game().landOn(8, 2),
    game({ square: 8, jailTurns: 2 }).roll(2, 5),
    game({ square: 8, jailTurns: 2 }).roll(1, 1),
    drawing(drawing(game(), 6, 'good-times').play('end-turn'), 6, 'exchange-closed'),
    drawing(game({ deeds: [3] }), 11, 'permit').play(on('build', 3)),
    drawing(game(), 11, 'inheritance').play({ type: 'choose', option: '2' }),
    drawing(game({ built: [3] }, { players: 2 }), 11, 'fire')
      .play('end-turn')
      .landOn(4)
      .play('end-turn'),
    game({ cash: 500, shares: ['ferry'] })
      .with(seat(2), { deeds: [5] })
      .landOn(5),
    game({ cash: 500 })
      .with(seat(2), { deeds: [5] })
      .landOn(5),
    game({ deeds: [5], shares: ['shipyard'] })
      .with(seat(2), { deeds: [7] })
      .play({ type: 'demand-sale', group: 'harbour' }),
    withLeader().play(PROPOSAL, 'pass'),
    syndicate({ shares: ['ferry'], bonds: [2] })
      .landOn(4)
      .play('end-turn')
      .send('resign', 2),
    withLeader({ mortgaged: [3] }, { players: 4 })
      .play(PROPOSAL, 'join-syndicate', 'pass', VOTE, VOTE, on('redeem', 3))
      .send('resign', 2)
      .send('resign', 1),
    syndicateInDebt({ deeds: [3] }).play(on('mortgage', 3)),
    lobby({ players: 2 }).dice(3, 5).send({ type: 'start', byDice: true }, 'host'),
    hosted()
      .after(20)
      .send('pause', 'host')
      .after(600)
      .send('resume', 'host')
      .send(STAND_IN, 2)
      .send('take-over', 2)
      .send({ type: 'replace-token', seat: 2 }, 'host')
      .after(30)
      .send({ type: 'give-time', from: '2030-01-01T12:10:25.000Z', to: '2030-01-01T12:10:50.000Z' }, 'clock'),
    game().dice(3).after(300).tick().after(300).tick().send('take-over', 1),
    lobby({ players: 2 }).withOrganisersTokens().send(ENTROPY, 1).send({ type: 'reissue-token', seat: 1 }, 'host'),
    game().send({ type: 'replace-seed', seedCommitment: 'c0'.repeat(32) }, 'clock'),
    syndicateInDebt({}).play('use-salary'),
    table({ square: 3, laps: 1 })
      .play('roll', { type: 'enter-dice', dice: [3] }, { type: 'enter-card', card: 'good-times' })
      .send('undo', 'host')
      .send('finish', 'host'),
    lobby({ chance: 'table' }).send('leave', 3).send({ type: 'remove-player', seat: 2 }, 'host').send('cancel', 'host'),
    game({}, { end: { minutes: 1 } })
      .after(60)
      .tick(),
    game({}, { edition: endless }).landOn(4),
    drawing(island(), 5, 'quarrel').play({ type: 'choose', option: '1' }),
    drawing(island(), 5, 'neighbours').play({ type: 'choose', option: '3' }),
    drawing(island().with(seat(2), { shares: ['herring', 'nets'] }), 5, 'bargain').play({
      type: 'choose',
      option: 'nets',
    }),
    island({ keptTips: ['bicycle'] }).play({ type: 'play-card', card: 'bicycle' }),
    island({ keptTips: ['council'], square: 5, deeds: [2] })
      .withNews('conservation')
      .play(on('build', 2)),
    auction()
      .send({ type: 'adjust-holding', thing: 'share', id: 'nets', to: 3 }, 'host')
      .send({ type: 'adjust-money', from: 3, to: 1, amount: 4_200 }, 'host')
      .send({ type: 'adjust-piece', seat: 3, square: 6 }, 'host')
      .send({ type: 'choose', option: 'done', seat: 1 }, 'host'),
    copied(),
    copied({ keyId: 'another-server', keyKnown: false }),
  ];
}

export type Attempt = [game: TestGame, ...sent: Parameters<TestGame['refusal']>];

/** A way to earn each refusal. */
export const REFUSED: Record<RefusalCode, () => Attempt> = {
  forbidden: () => [lobby(), 'start', 1],
  'not-a-table-game': () => [game(), 'undo', 'host'],
  'game-not-started': () => [lobby(), 'roll', 1],
  'game-already-started': () => [game(), 'leave', 1],
  'game-over': () => [table().send('finish', 'host'), 'roll', 1],
  'game-full': () => [lobby({ players: 6 }), { type: 'join', name: 'Gry' }, 'guest'],
  'already-seated': () => [lobby(), { ...ENTROPY, entropy: '' }, 1],
  'too-much-entropy': () => [times(10, ENTROPY).reduce((full, more) => full.send(more, 1), lobby()), ENTROPY, 1],
  'name-taken': () => [lobby(), { type: 'join', name: 'ÅSE' }, 'guest'],
  'too-few-players': () => [lobby({ players: 1 }), 'start', 'host'],
  'no-such-seat': () => [lobby(), { type: 'remove-player', seat: 5 }, 'host'],
  'nothing-to-undo': () => [table(), 'undo', 'host'],
  'event-limit-reached': () => [table({}, { eventLimit: 20 }).play('buy-car'), 'undo', 'host'],
  'time-is-up': () => [game({}, { end: { minutes: 1 } }).after(60), 'roll'],
  'not-due': () => [game(), 'time-up', 'clock'],
  'game-paused': () => [hosted().send('pause', 'host'), 'roll'],
  'not-paused': () => [hosted(), 'resume', 'host'],
  'no-host-controls': () => [game(), 'pause', 'host'],
  'too-many-controls': () => [game().play(...times(100, { type: 'replace-token', seat: 1 })), STAND_IN],
  'played-by-bot': () => [game().play(STAND_IN), STAND_IN],
  'advice-off': () => [game({}, { advice: false }), { type: 'stand-in', bot: 'expert' }],
  'nothing-to-take-over': () => [game(), 'take-over'],
  'first-seat-and-dice': () => [lobby(), { type: 'start', firstSeat: 2, byDice: true }, 'host'],
  'player-out': () => [game().send('resign', 2), 'roll', 2],
  'not-your-turn': () => [game(), 'roll', 2],
  'wrong-moment': () => [game().landOn(12), 'roll'],
  'director-decides': () => [syndicate().landOn(4).play('end-turn', 'pass'), 'buy-car'],
  'too-many-dealings': () => [
    inBank().play(...times(10, { type: 'deposit', amount: 1 })),
    { type: 'withdraw', amount: 1 },
  ],
  'not-in-bank': () => [game(), on('buy-plot', 3)],
  'insufficient-cash': () => [game({ cash: 7_500 }), 'buy-car'],
  'insufficient-deposit': () => [inBank({ deposit: 2_000 }), { type: 'withdraw', amount: 5_000 }],
  'withdrawal-too-small': () => [
    game({ cash: 0, deposit: 20_000, note: 11_000 })
      .landOn(12)
      .play(...times(100, { type: 'withdraw', amount: 1 })),
    { type: 'withdraw', amount: 1 },
  ],
  'already-has-car': () => [game({ car: true }), 'buy-car'],
  'no-car': () => [game({}, { rules: { carBuyBack: 5_000 } }), 'sell-car'],
  'no-such-plot': () => [inBank(), on('buy-plot', 4)],
  'no-such-share': () => [inBank(), { type: 'buy-share', share: 'airline' }],
  'no-such-bond': () => [game().landOn(13), { type: 'buy-bond', number: 9 }],
  'no-such-group': () => [game(), { type: 'demand-sale', group: 'airport' }],
  'no-such-option': () => [drawing(game(), 11, 'inheritance'), { type: 'choose', option: '9' }],
  'no-such-candidate': () => [withLeader().play(PROPOSAL, 'join-syndicate'), { type: 'vote', candidate: 3 }],
  'not-for-sale': () => [inBank().with(seat(2), { deeds: [3] }), on('buy-plot', 3)],
  'already-bought': () => [inBank().play(on('buy-plot', 3)), on('buy-plot', 5)],
  'suspended-by-news': () => [inBank().withNews('exchange-closed'), { type: 'buy-share', share: 'ferry' }],
  'not-owner': () => [game().with(seat(2), { deeds: [3] }), on('sell-plot', 3)],
  'not-bought-back': () => [game({ deeds: [9] }), on('sell-plot', 9)],
  'sale-escapes-debt': () => [drawing(game({ built: [3], mortgaged: [3] }), 11, 'fire'), on('sell-plot', 3)],
  'not-on-building-square': () => [game({ deeds: [3] }), on('build', 3)],
  'already-built': () => [game({ square: 4, built: [3] }), on('build', 3)],
  'cannot-be-built': () => [game({ square: 4, deeds: [9] }), on('build', 9)],
  'plot-mortgaged': () => [game({ square: 4, mortgaged: [3] }), on('build', 3)],
  'not-mortgaged': () => [game({ deeds: [3] }), on('redeem', 3)],
  'no-loan': () => [game({ deeds: [9] }), on('mortgage', 9)],
  'not-redeemable': () => [game({ mortgaged: [7] }), on('redeem', 7)],
  'no-right-to-demand': () => [game(), { type: 'demand-sale', group: 'harbour' }],
  'nothing-to-demand': () => [game({ deeds: [5], shares: ['shipyard'] }), { type: 'demand-sale', group: 'harbour' }],
  'syndicate-stands': () => [syndicate(), PROPOSAL],
  'no-more-syndicates': () => [withLeader({}, { rules: { syndicates: 0 } }), PROPOSAL],
  'no-leader': () => [game(), PROPOSAL],
  'not-eligible': () => [withLeader({ cash: 500 }), PROPOSAL],
  'no-partners': () => [withLeader().with(seat(2), { cash: 500 }), PROPOSAL],
  'already-proposed': () => [withLeader().play(PROPOSAL, 'pass'), PROPOSAL],
  'syndicate-has-means': () => [syndicateInDebt({ shares: ['ferry'] }), 'use-salary'],
  'no-salary': () => [
    game({ cash: 500, shares: ['ferry'] })
      .with(seat(2), { deeds: [5] })
      .landOn(5),
    'use-salary',
  ],
  'card-not-playable': () => [game({ keptTips: ['permit'] }), { type: 'play-card', card: 'permit' }],
  'no-such-square': () => [auction(), { type: 'adjust-piece', seat: 1, square: 15 }, 'host'],
  'nothing-to-adjust': () => [auction(), { type: 'adjust-money', from: 2, to: 2, amount: 500 }, 'host'],
  'wrong-dice': () => [table().play('roll'), { type: 'enter-dice', dice: [3, 5] }],
  'card-not-in-deck': () => [
    table({ square: 5, laps: 1 }).play('roll', { type: 'enter-dice', dice: [1] }),
    { type: 'enter-card', card: 'fire' },
  ],
};
