// The effects that came with version 2 of the rules.
import { between, oneOf } from '../bots/policy.js';
import { GROUP_KINDS, HOLDERS_ASKED, PLAYER_WORDS } from '../domain/index.js';
import type {
  Amount,
  Deal,
  Effect,
  Fact,
  GroupFilter,
  NewsPlots,
  Players,
  PlotFilter,
  ShareFilter,
  Things,
} from '../domain/index.js';
import { madeBy, maybe, plainEffect, someSum, times, type Setting } from './generate-effects.js';

export interface LaterSetting extends Setting {
  shares: string[];
  bonds: number;
  /** Whether there is a banker for `manual` effects. */
  table: boolean;
}

export function someSquares({ random, squares }: Setting): number[] {
  return times(between(random, 1, Math.ceil(squares / 2)), () => between(random, 1, squares));
}

function byGroup({ random, groups }: Setting): Pick<GroupFilter, 'groups' | 'kinds'> {
  return {
    groups: maybe(random, 0.15, [oneOf(random, groups)]),
    kinds: maybe(
      random,
      0.15,
      times(2, () => oneOf(random, GROUP_KINDS)),
    ),
  };
}

export function someNewsPlots(setting: Setting): NewsPlots {
  const { random } = setting;
  return {
    ...byGroup(setting),
    squares: maybe(random, 0.15, someSquares(setting)),
    built: maybe(random, 0.3, random() < 0.5),
  };
}

function somePlots(setting: Setting): PlotFilter {
  return { ...someNewsPlots(setting), completeGroup: maybe(setting.random, 0.3, setting.random() < 0.5) };
}

function someShares(setting: LaterSetting): ShareFilter {
  const { random, shares } = setting;
  return {
    ...byGroup(setting),
    completeGroup: maybe(random, 0.2, random() < 0.5),
    ids:
      shares.length > 0
        ? maybe(
            random,
            0.1,
            times(3, () => oneOf(random, shares)),
          )
        : undefined,
    rates: maybe(random, 0.1, [0, 50, 100]),
    bonus: maybe(random, 0.2, random() < 0.5),
  };
}

/** Anything but buildings, which only the bank can be given. */
function someMovables(setting: LaterSetting): Things {
  const { random, bonds } = setting;
  return madeBy<Things>(random, [
    () => ({ type: 'share', ...someShares(setting) }),
    () => ({ type: 'plot', ...somePlots(setting) }),
    () => ({ type: 'bond', numbers: bonds > 0 ? maybe(random, 0.3, [between(random, 1, bonds)]) : undefined }),
  ]);
}

function someThings(setting: LaterSetting): Things {
  return setting.random() < 0.25 ? { type: 'building', ...byGroup(setting) } : someMovables(setting);
}

function somePlayers(setting: LaterSetting): Players {
  return setting.random() < 0.2 ? { holding: someThings(setting) } : oneOf(setting.random, PLAYER_WORDS);
}

function someAmount(setting: LaterSetting): Amount {
  const { random } = setting;
  const [percent, sum] = [oneOf(random, [7, 50, 1_000]), someSum(setting)];
  return madeBy<Amount>(random, [
    () => ({ sum }),
    () => ({ sum, each: someThings(setting) }),
    () => ({ percent, ofPrice: someThings(setting) }),
    () => ({
      percent,
      of: 'cash',
      above: maybe(random, 0.5, sum),
      upTo: maybe(random, 0.5, 3 * sum),
      roundUpTo: maybe(random, 0.5, 500),
    }),
  ]);
}

function someFact(setting: LaterSetting): Fact {
  const { random } = setting;
  return madeBy<Fact>(random, [
    () => ({ has: 'note' }),
    () => ({
      holds: someThings(setting),
      atLeast: maybe(random, 0.3, 2),
      who: maybe(random, 0.4, oneOf(random, HOLDERS_ASKED)),
    }),
    () => ({ standsOn: someSquares(setting) }),
    () => ({ cashAtLeast: someSum(setting) }),
  ]);
}

function someTerms(setting: Setting): Omit<Deal, 'things'> {
  const { random } = setting;
  return {
    count: maybe(random, 0.5, oneOf(random, [2, 'all'] as const)),
    price: maybe(random, 0.7, oneOf(random, [someSum(setting), 'price', 'buy-back'] as const)),
  };
}

function laterEffect(setting: LaterSetting): Effect {
  const { random } = setting;
  const [amount, players, terms] = [someAmount(setting), somePlayers(setting), someTerms(setting)];
  const others = maybe(random, 0.6, players);
  const shares = maybe(random, 0.5, someShares(setting));
  const draw = maybe(random, 0.5, false);
  return madeBy<Effect>(random, [
    () => ({ type: 'receive', amount, from: others }),
    () => ({ type: 'pay', amount, to: others }),
    () => ({ type: 'dividend', shares }),
    () => ({ type: 'pay-dividends', percent: between(random, 0, 100), of: 'dividend', shares, to: others }),
    () => ({ type: 'repay-note' }),
    () => ({ type: 'move-by', steps: between(random, -6, 6), draw }),
    () => ({
      type: 'move-to-any',
      squares: maybe(random, 0.3, someSquares(setting)),
      plots: maybe(random, 0.6, somePlots(setting)),
      draw,
    }),
    () => ({ type: 'roll-again', dice: maybe(random, 0.5, oneOf(random, [1, 2] as const)) }),
    () => ({ type: 'give', things: someThings(setting), ...terms }),
    () => ({ type: 'give', things: someMovables(setting), ...terms, to: players }),
    () => ({ type: 'take', things: someMovables(setting), ...terms }),
    () => ({ type: 'take', things: someMovables(setting), ...terms, from: players }),
    () => ({ type: 'swap-share', with: players, shares, samePrice: maybe(random, 0.2, true) }),
    ...(setting.table ? [() => ({ type: 'manual' }) as const] : []),
  ]);
}

/** Holds at most five effects, three deep. */
export function someLaterEffect(setting: LaterSetting, depth = 0): Effect {
  const { random } = setting;
  const plain = (): Effect[] => [random() < 0.3 ? plainEffect(setting) : laterEffect(setting)];
  if (depth === 2 || random() < 0.6) return laterEffect(setting);
  const effects = random() < 0.3 ? plain() : [someLaterEffect(setting, depth + 1)];
  const middle = between(random, 1, 8);
  return madeBy<Effect>(random, [
    () => ({ type: 'if', condition: someFact(setting), then: effects, else: plain() }),
    () => ({
      type: 'choose',
      options: [{ when: maybe(random, 0.5, someFact(setting)), effects }, { effects: random() < 0.5 ? plain() : [] }],
    }),
    () => ({
      type: 'throw',
      dice: 1,
      outcomes: [
        { from: 1, to: middle, effects },
        { from: middle + 1, to: 12, effects: plain() },
      ],
    }),
    () => ({ type: 'throw', dice: 2, outcomes: [{ from: middle, to: 12, effects }], doubles: plain() }),
    () => ({ type: 'for', players: somePlayers(setting), effects }),
    () => ({ type: 'every-player', effects }),
  ]);
}
