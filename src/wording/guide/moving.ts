import { rulesOf } from '../../domain/index.js';
import { carTerms } from '../consequences.js';
import type { Words } from '../words.js';
import { onSquaresWith, type Chapter, type Terms } from './chapter.js';

/** G7: a sentence on what ends this game, apart from bankruptcies. */
function ending(w: Words, { end, chance, hostControls }: Terms): string | false {
  if (!end) return false;
  const { minutes, rounds } = end;
  const limits = [
    minutes !== null &&
      `${w.number(minutes)} ${minutes === 1 ? w.say('minute', 'minut') : w.say('minutes', 'minutter')}`,
    rounds !== null && `${w.number(rounds)} ${rounds === 1 ? w.say('round', 'runde') : w.say('rounds', 'runder')}`,
  ].filter((limit) => limit !== false);
  const ender = chance === 'table' ? w.say('the banker', 'bankøren') : hostControls && w.say('the host', 'værten');
  const ends = [
    ...(limits.length > 0 ? [`${w.say('after', 'efter')} ${w.either(limits)}`] : []),
    ...(ender ? [w.say(`when ${ender} says so`, `når ${ender} siger til`)] : []),
  ];
  return ends.length > 0 && `${w.say('This game ends', 'Dette spil slutter')} ${ends.join(w.say(', or ', ', eller '))}`;
}

export const aim: Chapter = {
  rule: 'G7',
  title: { en: 'The aim', da: 'Målet' },
  tell(w, setup) {
    const [cash, start] = [w.money(setup.rules.startingCash), w.square(w.board.edition.startSquare)];
    const over = setup.end
      ? w.say('the game ends', 'spillet slutter')
      : w.say('the time or the rounds are up', 'tiden eller runderne er gået');
    return [
      w.say(
        `Be the richest when ${over}, or the last player left. Everybody begins with ${cash} on ${start}. Your wealth is your money and the printed price of your plots, buildings, shares and bonds, less what you have borrowed.`,
        `Vær den rigeste, når ${over}, eller den sidste, der er tilbage. Alle begynder med ${cash} på ${start}. Din formue er dine penge og den trykte pris på dine grunde, bygninger, aktier og obligationer, minus det, du har lånt.`,
      ),
      ending(w, setup),
    ];
  },
};

export const turn: Chapter = {
  rule: 'G5',
  title: { en: 'A turn', da: 'En tur' },
  tell(w, { autoEndTurn, chance, turnSeconds }) {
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
      autoEndTurn === true &&
        w.say(
          'If you could only sell or mortgage after your move, your turn ends by itself.',
          'Kan du kun sælge eller belåne, når du har flyttet, slutter din tur af sig selv.',
        ),
      chance === 'table' &&
        w.say(
          'You use real dice and cards, and the banker enters them.',
          'I bruger rigtige terninger og kort, og bankøren taster dem ind.',
        ),
      typeof turnSeconds === 'number' &&
        w.say(
          `You have at most ${w.count(turnSeconds, 'second')} to answer, and then the clock answers for you.`,
          `Du har højst ${w.count(turnSeconds, 'second')} til at svare, og så svarer uret for dig.`,
        ),
    ];
  },
};

export const car: Chapter = {
  rule: 'R1',
  title: { en: 'A car', da: 'En bil' },
  tell(w, { rules }) {
    const price = w.money(w.board.edition.carPrice);
    return [
      w.say(
        `Before you roll, wherever you stand, you may buy a car for ${price}.`,
        `Før du slår, kan du for ${price} købe en bil, hvor du end står.`,
      ),
      carTerms(w, rules.carBuyBack),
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
  tell(w, setup) {
    const eachTurn = rulesOf({ setup }).prisonerMayPass
      ? w.say(
          'In each of them you may throw two dice, and doubles set you free. You may also pass, which serves that turn of the term.',
          'I hver af dem må du slå med to terninger, og to ens sætter dig fri. Du må også melde pas, og så er den tur afsonet.',
        )
      : w.say(
          'In each of them you throw two dice, and doubles set you free.',
          'I hver af dem slår du med to terninger, og to ens sætter dig fri.',
        );
    return [
      onSquaresWith(w, 'jail', (squares) =>
        w.say(
          `If you land on ${squares}, one die says for how many turns you stay in jail. ${eachTurn} You still collect rent.`,
          `Lander du på ${squares}, afgør én terning, hvor mange ture du sidder i fængsel. ${eachTurn} Du får stadig leje.`,
        ),
      ),
    ];
  },
};
