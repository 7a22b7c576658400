import { isMember, rulesOf, type Game, type Language, type PostedCommand } from '../domain/index.js';
import { withoutLineControls } from './hidden-characters.js';
import { Words } from './words.js';

type Consequence = (w: Words, game: Game, seat: number | null) => string;

/** S3 to S6, for one who may become a member. It reads the same to everybody, so it also serves the prompt. */
export function syndicateTerms(w: Words): string {
  const { startSquare, syndicate } = w.board.edition;
  const [laps, start] = [w.count(syndicate.laps, 'lap'), withoutLineControls(w.square(startSquare))];
  return w.say(
    `The members hand over all their money, shares and bonds, and the director alone decides over them. Every piece goes back to ${start}. When the director has done ${laps}, the pool is sold and split evenly.`,
    `Medlemmerne afleverer alle deres penge, aktier og obligationer, og direktøren alene råder over dem. Alle brikker flyttes tilbage til ${start}. Når direktøren har gået ${laps}, bliver puljen solgt og delt ligeligt.`,
  );
}

/** S8 */
export function eveningOut(w: Words): string {
  return w.say(
    'At first each member’s part is what they put in, and it moves towards an even part as the director goes round.',
    'Til at begynde med er hvert medlems andel det, medlemmet har skudt ind, og den nærmer sig en lige andel, efterhånden som direktøren kommer rundt.',
  );
}

/** R6 */
export function noteTerms(w: Words): string {
  return w.say(
    'The note falls due at the next landing on a square that offers notes, and cannot be paid off by choice.',
    'Vekslen forfalder ved næste landing på et felt, der tilbyder veksler, og kan ikke indfries frivilligt.',
  );
}

/** G4, G7, R1. `buyBack` is the house rule. */
export function carTerms(w: Words, buyBack: number): string {
  const use = w.say(
    'With a car you throw two dice instead of one, and so reach the bank sooner. It counts for nothing in your wealth',
    'Med bil slår du med to terninger i stedet for én og når derfor hurtigere banken. Den tæller ikke med i din formue',
  );
  return buyBack === 0
    ? `${use}${w.say(', and cannot be sold.', ' og kan ikke sælges.')}`
    : `${use}${w.say(`, but the bank pays ${w.money(buyBack)} for it.`, `, men banken giver ${w.money(buyBack)} for den.`)}`;
}

/** R14, S8 */
const resigning: Consequence = (w, { state }, seat) => {
  const out = w.say(
    'You are out of the game, and lose all that you own.',
    'Du udgår af spillet og mister alt, hvad du ejer.',
  );
  if (!state.syndicate || seat === null || !isMember(state, seat)) return out;
  if (!rulesOf(state).syndicateOutlivesResignation) {
    return `${out} ${w.say(
      'The syndicate is wound up at once, and what it holds is sold at the buy-back prices, at the other members’ loss too.',
      'Sammenslutningen opløses straks, og dens beholdning sælges til tilbagekøbspris, også med tab for de andre medlemmer.',
    )}`;
  }
  if (state.syndicate.members.length === 1) {
    return `${out} ${w.say('The bank takes all that the syndicate has.', 'Banken overtager alt, hvad sammenslutningen har.')}`;
  }
  const goesOn = w.say(
    'The syndicate goes on without you, and the bank gets your part of it.',
    'Sammenslutningen fortsætter uden dig, og banken får din andel af den.',
  );
  if (state.syndicate.director !== seat) return `${out} ${goesOn}`;
  return `${out} ${goesOn} ${w.say('The next member becomes director.', 'Det næste medlem bliver direktør.')}`;
};

const joining: Consequence = (w, { state }) => {
  const salary = w.money(w.board.edition.syndicate.salary);
  const pay = w.say(
    `Each other member pays the director ${salary}.`,
    `Direktøren får ${salary} af hvert af de andre medlemmer.`,
  );
  return [syndicateTerms(w), ...(rulesOf(state).partsEvenOutOverLaps ? [eveningOut(w)] : []), pay].join(' ');
};

const CONSEQUENCES: Partial<Record<PostedCommand['type'], Consequence>> = {
  'buy-car': (w, { state }) => carTerms(w, state.setup.rules.carBuyBack),
  'take-note': noteTerms,
  'propose-syndicate': joining,
  'join-syndicate': joining,
  'demand-sale': (w) =>
    w.say(
      'The other players must sell those plots to the bank at the buy-back price. Anybody may then buy them there.',
      'De andre spillere skal sælge de grunde til banken til tilbagekøbspris. Der kan enhver så købe dem.',
    ),
  resign: resigning,
  finish: (w) =>
    w.say(
      'The game ends for everybody, and the richest player wins.',
      'Spillet slutter for alle, og den rigeste vinder.',
    ),
};

/** What a label leaves unsaid, for the few commands that cost more than their price. `seat` is whom it is listed for. */
export function consequenceOf(
  command: PostedCommand,
  game: Game,
  language: Language,
  seat: number | null,
): string | undefined {
  const whose = ('seat' in command && command.seat) || seat;
  return CONSEQUENCES[command.type]?.(new Words(game.state, game.board, language), game, whose);
}
