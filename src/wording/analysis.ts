import type { Action } from '../domain/index.js';
import { fullStop, Words } from './words.js';

/** The figures behind a plan. */
export interface Reasons {
  /** The plan's last action, and its label if other steps come before it. */
  goal: Action;
  goalLabel: string | null;
  win: number;
  /** The chance with the best other plan, if there is one. */
  otherwise: number | null;
  rounds: number;
  /** Kroner a round that it adds, and that a building would add to that. */
  earns: number;
  onceBuilt: number;
  /** The cash in hand afterwards. */
  cash: number;
}

/** Two figures are as many as a forecast deserves. */
function roughly(amount: number): number {
  return Math.round(Number(Math.abs(amount).toPrecision(2)));
}

function decimal(w: Words, part: number): string {
  return Math.abs(100 * part)
    .toFixed(1)
    .replace('.', w.say('.', ','));
}

function percent(w: Words, chance: number): string {
  return w.say(`${decimal(w, chance)}%`, `${decimal(w, chance)} %`);
}

function byChance(w: Words, { win, otherwise }: Reasons): string {
  const own = w.say(
    `leaves you a ${percent(w, win)} chance of winning`,
    `giver dig ${percent(w, win)} chance for at vinde`,
  );
  if (otherwise === null) return own;
  if (decimal(w, otherwise) === decimal(w, win))
    return w.say(`${own}, and another choice is about as good`, `${own}, og et andet valg er omtrent lige så godt`);
  return w.say(
    `${own}, against ${percent(w, otherwise)} for the best other choice`,
    `${own} mod ${percent(w, otherwise)} ved det bedste andet valg`,
  );
}

function byIncome(w: Words, { earns, onceBuilt, rounds }: Reasons): string {
  const [sum, more] = [w.money(roughly(earns)), w.money(roughly(onceBuilt))];
  const built =
    onceBuilt >= 1 ? w.say(`, and ${more} more once it is built on,`, ` og ${more} mere, når der er bygget,`) : '';
  const left = Math.max(1, Math.round(rounds));
  const time =
    left === 1
      ? w.say('for the 1 round that is left', 'i den 1 runde, der er tilbage')
      : w.say(`for the ${w.number(left)} rounds that are left`, `i de ${w.number(left)} runder, der er tilbage`);
  return earns >= 0
    ? w.say(`should earn about ${sum} a round${built} ${time}`, `bør give omkring ${sum} pr. runde${built} ${time}`)
    : w.say(
        `should cost about ${sum} a round${built} ${time}`,
        `vil nok koste omkring ${sum} pr. runde${built} ${time}`,
      );
}

/** What follows "It". */
function effectOf(w: Words, reasons: Reasons): string {
  const { type } = reasons.goal.command;
  if (type !== 'deposit' && type !== 'withdraw') {
    return Math.abs(reasons.earns) + reasons.onceBuilt >= 1 ? byIncome(w, reasons) : byChance(w, reasons);
  }
  const cash = w.money(reasons.cash);
  return w.say(
    `leaves ${cash} in hand for rents and buildings, and any more on deposit`,
    `efterlader ${cash} i kontanter til leje og byggeri og resten i banken`,
  );
}

/** One sentence, with figures. */
export function whyOf(w: Words, reasons: Reasons): string {
  const effect = effectOf(w, reasons);
  if (reasons.goalLabel === null) return fullStop(`${w.say('It', 'Det')} ${effect}`);
  const goal = w.quoted(reasons.goalLabel);
  return fullStop(
    w.say(`It raises the money for ${goal}, which ${effect}`, `Det skaffer pengene til ${goal}, som ${effect}`),
  );
}

/** A throw or a card, and the square that a throw led to. */
export type Draw = { seat: number } & ({ dice: number[]; square?: number } | { card: string });

function drawText(w: Words, draw: Draw): string {
  const name = w.player(draw.seat);
  if ('card' in draw) return `${name} ${w.say('draws', 'trækker')} ${w.card(draw.card)}`;
  const thrown = `${name} ${w.say('throws', 'slår')} ${w.all(draw.dice)}`;
  return draw.square === undefined
    ? thrown
    : `${thrown} ${w.say('and lands on', 'og lander på')} ${w.square(draw.square)}`;
}

function swing(w: Words, seat: number, change: number): string {
  const [whose, points] = [w.genitive(w.player(seat)), decimal(w, change)];
  return change >= 0
    ? w.say(`${whose} chance rises by ${points} points.`, `${whose} chance stiger med ${points} procentpoint.`)
    : w.say(`${whose} chance falls by ${points} points.`, `${whose} chance falder med ${points} procentpoint.`);
}

export function luckText(w: Words, draws: readonly Draw[], seat: number, change: number): string {
  return [...draws.map((draw) => drawText(w, draw)), swing(w, seat, change)].map(fullStop).join(' ');
}

/** `chosen` and `better` are labels. There is none better than to play on, for one who resigns out of turn. */
export function mistakeText(w: Words, seat: number, chosen: string, better: string | null, change: number): string {
  const choice = `${w.player(seat)} ${w.say('chooses', 'vælger')} ${w.quoted(chosen)}`;
  const instead = better === null ? '' : `, ${w.say('where the best is', 'hvor det bedste er')} ${w.quoted(better)}`;
  return [choice + instead, swing(w, seat, change)].map(fullStop).join(' ');
}
