import { printedEffects } from '../../domain/edition/printed-effects.js';
import { rulesOf } from '../../domain/index.js';
import { squaresWhere } from '../allowed.js';
import { eveningOut, noteTerms, syndicateTerms } from '../consequences.js';
import type { Words } from '../words.js';
import { hasBank, onSquaresWith, type Chapter } from './chapter.js';

/** "kr. 2,000 to kr. 30,000", or null if nothing has a price. */
function priceRange(w: Words, things: readonly { price?: number }[]): string | null {
  const prices = things.flatMap(({ price }) => price ?? []);
  if (prices.length === 0) return null;
  const [least, most] = [w.money(Math.min(...prices)), w.money(Math.max(...prices))];
  return least === most ? least : w.say(`from ${least} to ${most}`, `fra ${least} til ${most}`);
}

export const buying: Chapter = {
  rule: 'R2',
  title: { en: 'Buying: in the bank, before you roll', da: 'Køb: i banken, før du slår' },
  tell(w) {
    const [plots, shares] = [priceRange(w, w.board.edition.deeds), priceRange(w, w.board.edition.shares)];
    if (!hasBank(w) || !(plots ?? shares)) return [];
    const bank = squaresWhere(w, ({ bank }) => bank !== undefined);
    return [
      w.say(
        `Landing on a plot does not let you buy it. You buy only in the bank, which is ${bank}, and only before you roll: so land there, and buy at the start of your next turn. In each such turn you may buy one plot and one share, from anywhere on the board.`,
        `Du kan ikke købe en grund ved at lande på den. Du køber kun i banken, som er ${bank}, og kun før du slår: land altså der, og køb i begyndelsen af din næste tur. I hver sådan tur må du købe én grund og én aktie, hvor på pladen de end hører til.`,
      ),
      plots !== null && w.say(`A plot costs ${plots}.`, `En grund koster ${plots}`),
      shares !== null && w.say(`A share costs ${shares}.`, `En aktie koster ${shares}`),
    ];
  },
};

export const earning: Chapter = {
  rule: 'G6',
  title: { en: 'Rent, buildings and dividends', da: 'Leje, bygninger og udbytte' },
  tell(w) {
    const { deeds, shares, squares } = w.board.edition;
    const sites = squaresWhere(w, ({ build }) => build === true);
    return [
      deeds.length > 0 &&
        w.say(
          'Whoever lands on your plot pays you the rent on its deed.',
          'Den, der lander på din grund, betaler dig den leje, som står på skødet.',
        ),
      squares.some(({ build }) => build) &&
        deeds.some(({ buildingPrice }) => buildingPrice !== undefined) &&
        w.say(
          `While you stand on ${sites}, you may put one building on each of your plots, which changes the rent to the deed’s built one. You need not own a whole group.`,
          `Mens du står på ${sites}, må du opføre én bygning på hver af dine grunde, og så gælder skødets leje for bebygget grund. Du behøver ikke at eje en hel gruppe.`,
        ),
      shares.length > 0 &&
        onSquaresWith(w, 'dividend', (where) =>
          w.say(
            `Shares pay their dividend when you land on ${where}.`,
            `Aktier giver udbytte, når du lander på ${where}.`,
          ),
        ),
    ];
  },
};

/** R13, for an edition that has bonds and a draw, on a square or a card. */
function drawTerms(w: Words, winningBondReturns: boolean): (string | false)[] {
  const { edition } = w.board;
  const draws = printedEffects(edition).flatMap(({ effect }) => (effect.type === 'bond-draw' ? effect : []));
  if (edition.bonds.count === 0 || draws.length === 0) return [];
  const lower = draws.filter(({ thirdOnDoubles }) => thirdOnDoubles).length;
  const when =
    lower === draws.length
      ? w.say('On doubles', 'Ved to ens')
      : w.say('On doubles in some draws', 'Ved to ens i nogle trækninger');
  return [
    lower > 0 &&
      w.say(
        `${when}, the third prize goes to the next lower bond.`,
        `${when} går tredje præmie til obligationen med nummeret lige under.`,
      ),
    winningBondReturns
      ? w.say('A bond that wins goes back to the bank.', 'En obligation, der vinder, går tilbage til banken.')
      : w.say(
          'You keep a bond that wins, and it can win again.',
          'Du beholder en obligation, der vinder, og den kan vinde igen.',
        ),
  ];
}

export const banking: Chapter = {
  rule: 'R7',
  title: { en: 'Deposits, notes and bonds', da: 'Indskud, veksler og obligationer' },
  tell(w, { rules }) {
    const { note, bonds } = w.board.edition;
    return [
      hasBank(w) &&
        w.say(
          'In the bank, and only there, you may deposit money and withdraw it.',
          'I banken, og kun der, kan du sætte penge ind og hæve dem.',
        ),
      hasBank(w) &&
        onSquaresWith(w, 'interest', (squares, { percent }) =>
          w.say(
            `Your deposit earns ${percent}% when you land on ${squares}.`,
            `Dit indskud får ${percent} % i rente, når du lander på ${squares}.`,
          ),
        ),
      note.loan > 0 &&
        onSquaresWith(w, 'note', (squares) => {
          const [loan, repayment] = [w.money(note.loan), w.money(note.repayment)];
          const offer = w.say(
            `On ${squares} you may borrow ${loan} against a note for ${repayment}.`,
            `På ${squares} kan du mod en veksel på ${repayment} låne ${loan} af banken.`,
          );
          return `${offer} ${noteTerms(w)}`;
        }),
      bonds.count > 0 &&
        onSquaresWith(w, 'bond-offer', (squares) =>
          w.say(
            `On ${squares} you may buy a bond for ${w.money(bonds.price)}. It wins a prize if its number comes up in a draw, on either die or as their sum.`,
            `På ${squares} kan du for ${w.money(bonds.price)} købe en obligation. Den vinder en præmie, hvis dens nummer kommer ud i en trækning, på en af terningerne eller som deres sum.`,
          ),
        ),
      ...drawTerms(w, rules.winningBondReturns),
    ];
  },
};

export const debts: Chapter = {
  rule: 'R14',
  title: { en: 'Debts', da: 'Gæld' },
  tell: (w, { rules }) => [
    w.say(
      'If you lack the cash for a payment, play waits while you raise it. You may sell shares and plots to the bank at their buy-back price, or mortgage a plot, which then brings no rent until you redeem it.',
      'Mangler du kontanter til en betaling, venter spillet, mens du skaffer dem. Du kan sælge aktier og grunde til banken til tilbagekøbspris eller belåne en grund, som så ikke giver leje, før du indløser den.',
    ),
    rules.carBuyBack > 0 && w.say('You may also sell your car.', 'Du kan også sælge din bil.'),
    rules.depositForDebt === 'never'
      ? w.say('Outside the bank your deposit cannot be used.', 'Uden for banken kan dit indskud ikke bruges.')
      : w.say(
          'Outside the bank your deposit is used only after everything else has been sold or mortgaged.',
          'Uden for banken bruges dit indskud først, når alt andet er solgt eller belånt.',
        ),
    w.say(
      'If all that is too little, you are bankrupt and out of the game. So keep some cash.',
      'Er det stadig for lidt, går du fallit og udgår af spillet. Så behold nogle kontanter.',
    ),
  ],
};

function dominantHoldings(w: Words): string[] {
  const { edition, industrialSquares } = w.board;
  return [
    ...(edition.bigShare === undefined ? [] : [w.quoted(w.share(edition.bigShare))]),
    ...(industrialSquares.length === 0 ? [] : [w.say('all the industrial plots', 'alle industrigrundene')]),
  ];
}

export const forcedSale: Chapter = {
  rule: 'R15',
  title: { en: 'Forced sales', da: 'Tvangssalg' },
  tell(w, { rules }) {
    const { board } = w;
    const { groups, deeds, bigShare } = board.edition;
    const allows = (right: string): boolean => ['both', right].includes(rules.forcedSale);
    const byGroup =
      allows('group') &&
      groups.some(
        ({ id, kind, loose }) =>
          !loose &&
          (kind === 'business' || kind === 'industrial') &&
          board.sharesIn(id).length > 0 &&
          deeds.some(({ group }) => group === id),
      );
    const big =
      allows('big-share') &&
      bigShare !== undefined &&
      board.industrialSquares.length > 0 &&
      w.quoted(w.share(bigShare));
    const them = byGroup ? w.say('them', 'dem') : w.say('the others', 'de andre');
    return [
      byGroup &&
        w.say(
          'With a plot and all the shares of a business or industrial group, you can make the others sell their plots in that group to the bank.',
          'Med en grund og alle aktier i en forretnings- eller industrigruppe kan du tvinge de andre til at sælge deres grunde i gruppen til banken.',
        ),
      big &&
        w.say(
          `With an industrial plot and ${big}, you can make ${them} sell all their industrial plots.`,
          `Med en industrigrund og ${big} kan du tvinge ${them} til at sælge alle deres industrigrunde.`,
        ),
    ];
  },
};

export const syndicate: Chapter = {
  rule: 'S1',
  title: { en: 'The syndicate', da: 'Sammenslutningen' },
  tell(w, setup) {
    const { syndicates } = setup.rules;
    const holdings = w.either(dominantHoldings(w));
    if (!holdings || w.board.edition.syndicate.laps === 0 || syndicates === 0) return [];
    const salary = w.money(w.board.edition.syndicate.salary);
    return [
      w.say(
        `Once a player owns ${holdings}, the others may join forces in a syndicate. They choose a director, to whom each other member pays ${salary}.`,
        `Når en spiller ejer ${holdings}, kan de andre gå sammen i en sammenslutning. De vælger en direktør, som får ${salary} af hvert af de andre medlemmer.`,
      ),
      syndicateTerms(w),
      rulesOf({ setup }).partsEvenOutOverLaps && eveningOut(w),
      w.say(
        'Members keep their plots and throw for their own pieces. But the plots answer for the syndicate’s debts, and if it goes bankrupt, every member is out.',
        'Medlemmerne beholder deres grunde og slår selv for deres brikker. Men grundene hæfter for sammenslutningens gæld, og går den fallit, udgår alle medlemmer.',
      ),
      w.say(
        `At most ${w.count(syndicates, 'syndicate')} can be formed in the game.`,
        `Der kan højst dannes ${w.count(syndicates, 'syndicate')} i spillet.`,
      ),
    ];
  },
};
