import {
  DIE_FACES,
  findPlot,
  type Game,
  type HouseRules,
  type Language,
  type Refusal,
  type RefusalCode,
  type RefusalFacts,
  type Text,
} from '../domain/index.js';
import { isClosed } from '../domain/rules/news.js';
import { answersTo, squaresWhere, stillForSale } from './allowed.js';
import { COURSE_REFUSALS, seatsNamed, type Explanation } from './course-refusals.js';
import { promptFor } from './prompts.js';
import { fullStop, Words } from './words.js';

const RIGHTS_TO_DEMAND: Record<HouseRules['forcedSale'], Text> = {
  both: {
    en: 'To demand a sale you need a plot and all the shares in a business or industrial group, or an industrial plot and the big share.',
    da: 'For at kræve tvangssalg skal du eje en grund og alle aktier i en forretnings- eller industrigruppe, eller en industrigrund og den store aktie.',
  },
  'big-share': {
    en: 'In this game only the owner of the big share and an industrial plot may demand a sale, and only of industrial plots.',
    da: 'I dette spil kan kun ejeren af den store aktie og en industrigrund kræve tvangssalg, og kun af industrigrunde.',
  },
  group: {
    en: 'To demand a sale you need a plot and all the shares in a business or industrial group.',
    da: 'For at kræve tvangssalg skal du eje en grund og alle aktier i en forretnings- eller industrigruppe.',
  },
  none: { en: 'This game’s house rules allow no forced sales.', da: 'Dette spils husregler tillader ikke tvangssalg.' },
};

const NOT_BOUGHT_BACK: Record<RefusalFacts['not-bought-back']['thing'], Text> = {
  car: {
    en: 'The bank does not buy cars back unless the house rule “carBuyBack” sets a price.',
    da: 'Banken køber kun biler tilbage, hvis husreglen ”carBuyBack” fastsætter en pris.',
  },
  plot: {
    en: 'The deed prints no buy-back price, so the bank will not buy this plot. Only a plot with one can be sold.',
    da: 'Skødet har ingen tilbagekøbspris, så banken køber ikke denne grund. Kun grunde med en sådan pris kan sælges.',
  },
  share: {
    en: 'This share prints no buy-back price, so the bank will not buy it. Only a share with one can be sold.',
    da: 'Aktien har ingen tilbagekøbspris, så banken køber den ikke. Kun aktier med en sådan pris kan sælges.',
  },
};

function quotedAll(w: Words, ids: readonly string[]): string {
  return w.either(ids.map((id) => w.quoted(id)));
}

const EXPLANATIONS: { [C in RefusalCode]: Explanation<C> } = {
  ...COURSE_REFUSALS,
  'player-out': {
    en: 'You are out of the game, but you can still watch it.',
    da: 'Du er ude af spillet, men du kan stadig følge med.',
  },
  'not-your-turn': (w, { seat }, game) =>
    `${w.say('The game is waiting for', 'Spillet venter på')} ${fullStop(w.player(seat))} ${promptFor(game, w.language) ?? ''}`.trimEnd(),
  'wrong-moment': (w, { awaiting }, game) =>
    [
      w.say('That is not possible now.', 'Det kan ikke lade sig gøre nu.'),
      promptFor(game, w.language),
      answersTo(w, awaiting),
    ]
      .filter(Boolean)
      .join(' '),
  'director-decides': (w, { director }) =>
    w.say(
      `${w.player(director)} is the director and makes the syndicate’s dealings. As a member you only roll.`,
      `${w.player(director)} er direktør og handler for sammenslutningen. Som medlem skal du kun slå.`,
    ),
  'too-many-dealings'(w, { max, of }) {
    const [en, da] = of ? ['deposits and withdrawals', 'indsætninger og hævninger'] : ['dealings', 'handler'];
    return w.say(
      `A turn holds at most ${max} ${en}. Play on, and deal again in your next turn.`,
      `En tur kan højst rumme ${max} ${da}. Spil videre, og handl igen i din næste tur.`,
    );
  },
  'not-in-bank'(w, { square }, game) {
    const bank = squaresWhere(w, ({ bank, number }) => bank !== undefined && !isClosed(game, number));
    return w.say(
      `This can be done only in the bank, on ${bank}. The piece is on ${w.square(square)}.`,
      `Det kan kun gøres i banken, på ${bank}. Brikken står på ${w.square(square)}.`,
    );
  },
  'insufficient-cash': (w, { needed, available }) =>
    w.say(
      `This takes ${w.money(needed)}, and you have ${w.money(available)} in cash. Raise another ${w.money(needed - available)} first.`,
      `Det kræver ${w.money(needed)}, og du har ${w.money(available)} i kontanter. Skaf først ${w.money(needed - available)} mere.`,
    ),
  'insufficient-deposit': (w, { available }) =>
    available === 0
      ? w.say('The deposit is empty, so there is nothing to withdraw.', 'Bankkuverten er tom, så der er intet at hæve.')
      : w.say(
          `The deposit holds only ${w.money(available)}, so withdraw that or less.`,
          `Der er kun ${w.money(available)} i bankkuverten, så hæv højst det.`,
        ),
  'withdrawal-too-small': (w, { min }) =>
    w.say(
      `After so many dealings for one debt, you must withdraw at least ${w.money(min)}`,
      `Efter så mange handler for én gæld skal du hæve mindst ${w.money(min)}`,
    ),
  'already-has-car': {
    en: 'You already have a car, and each player may have only one.',
    da: 'Du har allerede en bil, og hver spiller må kun have én.',
  },
  'no-car': { en: 'You have no car to sell.', da: 'Du har ingen bil at sælge.' },
  'no-such-plot'(w, { square }, { state }) {
    const plots = squaresWhere(w, ({ number }) => findPlot(state, number) !== undefined);
    return w.say(`Square ${square} is not a plot. Choose ${plots}.`, `Felt ${square} er ikke en grund. Vælg ${plots}.`);
  },
  'no-such-share'(w, { share }, { state }) {
    const ids = quotedAll(
      w,
      state.shares.map(({ id }) => id),
    );
    const unknown = `${w.say('There is no share', 'Der findes ingen aktie')} ${w.quoted(share)}.`;
    return ids ? `${unknown} ${w.say('Choose', 'Vælg')} ${ids}.` : unknown;
  },
  'no-such-bond': (w, { count }) =>
    w.say(
      `There is no such bond. They are numbered from 1 to ${count}.`,
      `Den obligation findes ikke. De har numre fra 1 til ${count}.`,
    ),
  'no-such-group'(w, { group }, { board }) {
    const ids = quotedAll(
      w,
      board.edition.groups.map(({ id }) => id),
    );
    const unknown = `${w.say('There is no group', 'Der findes ingen gruppe')} ${w.quoted(group)}.`;
    return ids ? `${unknown} ${w.say('Choose', 'Vælg')} ${ids}.` : unknown;
  },
  'no-such-option': (w, { options }) =>
    `${w.say('That is not one of the options. Choose', 'Det er ikke en af mulighederne. Vælg')} ${quotedAll(w, options)}.`,
  'no-such-candidate': (w, { candidates }) =>
    `${w.say('Only a member can be director. Vote for', 'Kun et medlem kan blive direktør. Stem på')} ${seatsNamed(w, candidates)}`,
  'not-for-sale'(w, { owner, rule }, game) {
    const cause =
      owner === 'bank'
        ? w.say('It has no price, so the bank does not sell it.', 'Den har ingen pris, så banken sælger den ikke.')
        : w.say(
            `${w.subject(owner)} owns it, and only the bank sells.`,
            `${w.subject(owner)} ejer den, og kun banken sælger.`,
          );
    return `${cause} ${stillForSale(w, game, rule === 'R4')}`;
  },
  'already-bought': (w, { thing }) =>
    w.say(
      `You have already bought a ${thing} in this turn. You may buy one plot and one share in each turn.`,
      `Du har allerede købt en ${thing === 'plot' ? 'grund' : 'aktie'} i denne tur. Du må købe én grund og én aktie i hver tur.`,
    ),
  'suspended-by-news': (w, { card }) =>
    w.say(
      `The news ${w.card(card)} has put a stop to this. Wait until the next news is drawn.`,
      `Nyheden ${w.card(card)} har sat en stopper for det. Vent, til næste nyhed bliver trukket.`,
    ),
  'not-owner': (w, { owner }) =>
    w.say(
      `${w.subject(owner)} owns it. You can do this only with what you own yourself.`,
      `${w.subject(owner)} ejer den. Du kan kun gøre det med noget, du selv ejer.`,
    ),
  'not-bought-back': (w, { thing }) => NOT_BOUGHT_BACK[thing][w.language],
  'sale-escapes-debt': {
    en: 'The sale would leave a debt unpaid. Redeem a loan that is more than the plot is worth first, or mortgage the plot if that brings more.',
    da: 'Salget ville efterlade en gæld ubetalt. Indløs først et lån, der er større end grundens værdi, eller belån grunden, hvis det giver mere.',
  },
  'not-on-building-square'(w, { square }, game) {
    const sites = squaresWhere(w, ({ build, number }) => build === true && !isClosed(game, number));
    return w.say(
      `Without a building permit you can build only from ${sites}. The piece is on ${w.square(square)}.`,
      `Uden en byggetilladelse kan du kun bygge fra ${sites}. Brikken står på ${w.square(square)}.`,
    );
  },
  'already-built': {
    en: 'This plot has its one building already. Build on an empty plot.',
    da: 'Grunden har allerede sin ene bygning. Byg på en ubebygget grund.',
  },
  'cannot-be-built': {
    en: 'Nothing can be built on this plot. Choose one whose deed prints a building price.',
    da: 'Der kan ikke bygges på denne grund. Vælg en, hvor skødet har en byggepris.',
  },
  'plot-mortgaged': {
    en: 'This plot is mortgaged. Redeem it first, before you roll.',
    da: 'Grunden er belånt. Indløs den først, før du slår.',
  },
  'not-mortgaged': {
    en: 'This plot is not mortgaged, so there is nothing to redeem.',
    da: 'Grunden er ikke belånt, så der er intet at indløse.',
  },
  'no-loan': {
    en: 'The bank does not lend on this plot. Choose one whose deed prints a loan.',
    da: 'Banken låner ikke ud på denne grund. Vælg en, hvor skødet har et lånebeløb.',
  },
  'not-redeemable': {
    en: 'The deed prints no redemption price, so this mortgage stands until the plot goes back to the bank.',
    da: 'Skødet har ingen indløsningspris, så lånet står, til grunden går tilbage til banken.',
  },
  'no-right-to-demand': (w, _, { state }) => RIGHTS_TO_DEMAND[state.setup.rules.forcedSale][w.language],
  'nothing-to-demand': {
    en: 'No other player owns a plot there, so there is no sale to demand.',
    da: 'Ingen andre spillere ejer en grund der, så der er intet salg at kræve.',
  },
  'syndicate-stands': {
    en: 'There is a syndicate already, and there can be only one at a time.',
    da: 'Der er allerede en sammenslutning, og der kan kun være én ad gangen.',
  },
  'no-more-syndicates': (w, { max }) =>
    w.board.edition.syndicate.laps === 0
      ? w.say('This edition has no syndicates.', 'Denne udgave har ingen sammenslutninger.')
      : max === 0
        ? w.say('This game’s house rules allow no syndicates.', 'Dette spils husregler tillader ikke sammenslutninger.')
        : w.say(
            `This game’s house rules allow ${w.count(max, 'syndicate')}, and that limit has been reached.`,
            `Dette spils husregler tillader ${w.count(max, 'syndicate')}, og den grænse er nået.`,
          ),
  'no-leader': {
    en: 'A syndicate can be proposed only while one player owns the big share or all the industrial plots.',
    da: 'En sammenslutning kan kun foreslås, mens én spiller ejer den store aktie eller alle industrigrundene.',
  },
  'not-eligible': (w, { cause, salary }) =>
    ({
      leader: w.say(
        'You own the big share or all the industrial plots, so only the others may form a syndicate.',
        'Du ejer den store aktie eller alle industrigrundene, så kun de andre må danne en sammenslutning.',
      ),
      'in-jail': w.say(
        'You cannot form a syndicate from jail. Wait until you are free.',
        'Du kan ikke danne en sammenslutning fra fængslet. Vent, til du er fri.',
      ),
      cash: w.say(
        `To be in a syndicate you need ${w.money(salary)} in cash for the director’s salary.`,
        `For at være med i en sammenslutning skal du have ${w.money(salary)} i kontanter til direktørlønnen.`,
      ),
    })[cause],
  'no-partners': (w, _, { board }) =>
    w.say(
      `Nobody else could join. A member must be out of jail, have ${w.money(board.edition.syndicate.salary)} in cash, and own neither the big share nor all the industrial plots.`,
      `Ingen andre kan være med. Et medlem skal være på fri fod, have ${w.money(board.edition.syndicate.salary)} i kontanter og hverken eje den store aktie eller alle industrigrundene.`,
    ),
  'already-proposed': {
    en: 'You have already proposed a syndicate in this turn. You may try again in your next.',
    da: 'Du har allerede foreslået en sammenslutning i denne tur. Du kan prøve igen i din næste.',
  },
  'syndicate-has-means': {
    en: 'The members’ own things and the salary may be used only for a debt, and only when the syndicate has nothing else left. Use its own means first.',
    da: 'Medlemmernes egne ejendele og direktørlønnen må kun bruges til en gæld, og kun når sammenslutningen ikke har andet tilbage. Brug først dens egne midler.',
  },
  'no-salary': {
    en: 'There is no director’s salary for you to use. Raise the money by selling or mortgaging.',
    da: 'Der er ingen direktørløn, du kan bruge. Skaf pengene ved at sælge eller belåne.',
  },
  'wrong-dice': (w, { count }) =>
    w.say(
      `This throw takes ${w.dice(count)}, and a die shows 1 to ${DIE_FACES}.`,
      `Dette slag er med ${w.dice(count)}, og en terning viser 1 til ${DIE_FACES}.`,
    ),
  'card-not-playable': {
    en: 'You keep no such card to play. A permit or a waiver is used by the purchase itself.',
    da: 'Du har ikke sådan et kort at spille. En tilladelse eller en dispensation bruges ved selve købet.',
  },
  'no-such-square': (w, { count }) =>
    w.say(`There is no such square. The board has 1 to ${count}.`, `Feltet findes ikke. Pladen har 1 til ${count}.`),
  'nothing-to-adjust': {
    en: 'That would move nothing, since giver and receiver have the same purse. Leave out a seat to mean the bank.',
    da: 'Det ville intet flytte, for giver og modtager har samme kasse. Udelad en plads, hvis du mener banken.',
  },
  'card-not-in-deck': (w, { deck }) =>
    w.say(
      `That card is not in the ${w.deck(deck)} deck now. Enter the id of one that is: the actions list them all.`,
      `Det kort ligger ikke i bunken med ${w.deck(deck)} nu. Indtast id for et, der gør. De står alle på listen over handlinger.`,
    ),
};

export const REFUSAL_CODES = Object.keys(EXPLANATIONS) as RefusalCode[];

/** Why a command was refused, and what would be allowed. `game` is the game that refused it. */
export function explainRefusal(refusal: Refusal, game: Game, language: Language): string {
  const explanation = EXPLANATIONS[refusal.code] as Explanation<RefusalCode>;
  if (typeof explanation !== 'function') return explanation[language];
  return fullStop(explanation(new Words(game.state, game.board, language), refusal, game));
}
