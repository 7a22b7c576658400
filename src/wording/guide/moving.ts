import { carTerms } from '../consequences.js';
import { onSquaresWith, usualRules, type Chapter } from './chapter.js';

export const aim: Chapter = {
  rule: 'G7',
  title: { en: 'The aim', da: 'Målet' },
  tell(w) {
    const [cash, start] = [w.money(w.board.edition.startingCash), w.square(w.board.edition.startSquare)];
    return [
      w.say(
        `Be the richest when the time or the rounds are up, or the last player left. Everybody begins with ${cash} on ${start}. Your wealth is your money and the printed price of your plots, buildings, shares and bonds, less what you have borrowed.`,
        `Vær den rigeste, når tiden eller runderne er gået, eller den sidste, der er tilbage. Alle begynder med ${cash} på ${start}. Din formue er dine penge og den trykte pris på dine grunde, bygninger, aktier og obligationer, minus det, du har lånt.`,
      ),
    ];
  },
};

export const turn: Chapter = {
  rule: 'G5',
  title: { en: 'A turn', da: 'En tur' },
  tell(w) {
    const { startSquare, profitSquare } = w.board.edition;
    const stops = w.either([w.square(profitSquare), w.square(startSquare)]);
    return [
      w.say(
        `First make your dealings, which are all with the bank. Then throw one die, move, and do what the square says. Afterwards you may deal again, though not buy, and then you end your turn. No throw takes you past ${stops}: you stop there.`,
        `Først handler du, og det er altid med banken. Så slår du med én terning, flytter og gør, hvad feltet siger. Bagefter må du handle igen, men ikke købe, og så afslutter du turen. Intet slag fører dig forbi ${stops}: der standser du.`,
      ),
      onSquaresWith(w, 'profit', (squares, { perPip }) =>
        w.say(
          `On ${squares} you throw two dice, and the bank pays you ${w.money(perPip)} for each pip.`,
          `På ${squares} slår du med to terninger, og banken giver dig ${w.money(perPip)} for hvert øje.`,
        ),
      ),
    ];
  },
};

export const car: Chapter = {
  rule: 'R1',
  title: { en: 'A car', da: 'En bil' },
  tell(w) {
    const price = w.money(w.board.edition.carPrice);
    return [
      w.say(
        `Before you roll, wherever you stand, you may buy a car for ${price}.`,
        `Før du slår, kan du for ${price} købe en bil, hvor du end står.`,
      ),
      carTerms(w, usualRules(w).carBuyBack),
      w.say('What it buys you is more laps in the same time.', 'Til gengæld når du flere gange rundt på samme tid.'),
    ];
  },
};

export const firstLap: Chapter = {
  rule: 'R9',
  title: { en: 'The first lap, and the cards', da: 'Første omgang og kortene' },
  tell(w) {
    const { news, tips, startSquare, profitSquare } = w.board.edition;
    if (news.length + tips.length === 0) return [];
    const [profit, start] = [w.square(profitSquare), w.square(startSquare)];
    return [
      w.say(
        `On your first lap you draw no cards, even where a square says so. The lap is done when you have been on ${profit} and then land on ${start}.`,
        `På din første omgang trækker du ingen kort, heller ikke hvor feltet siger det. Omgangen er fuldført, når du har været på ${profit} og derefter lander på ${start}.`,
      ),
      tips.length > 0 &&
        w.say('From then on, you obey each tip that you draw.', 'Derefter følger du hvert børstip, du trækker.'),
      news.length > 0 &&
        w.say(
          'The news concerns everybody, and some of it holds until the next news is drawn.',
          'Finanstidende gælder alle, og nogle nyheder står ved magt, til den næste bliver trukket.',
        ),
    ];
  },
};

export const jail: Chapter = {
  rule: 'R10',
  title: { en: 'Jail', da: 'Fængslet' },
  tell: (w) => [
    onSquaresWith(w, 'jail', (squares) =>
      w.say(
        `If you land on ${squares}, one die says for how many turns you stay in jail. In each of them you throw two dice, and doubles set you free. You still collect rent.`,
        `Lander du på ${squares}, afgør én terning, hvor mange ture du sidder i fængsel. I hver af dem slår du med to terninger, og to ens sætter dig fri. Du får stadig leje.`,
      ),
    ),
  ],
};
