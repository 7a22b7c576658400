import type { Board, ChoicePurpose, Claim, Game, Language, Question, QuestionKind, Text } from '../domain/index.js';
import { noteTerms, syndicateTerms } from './consequences.js';
import { ELECTED_BY, THROW_PURPOSES } from './purposes.js';
import { fullStop, Words, type Seated } from './words.js';

type Prompt<K extends QuestionKind> = (w: Words, question: Extract<Question, { kind: K }>, name: string) => string;

const TO_CHOOSE: Record<Exclude<ChoicePurpose, 'manual'>, Text> = {
  'gain-bonus-share': { en: 'a bonus share to receive', da: 'en fondsaktie at modtage' },
  'gain-bond': { en: 'a bond to receive', da: 'en obligation at modtage' },
  'lose-building': { en: 'a building to give up', da: 'en bygning at afgive' },
  'lose-share': { en: 'a share to give up', da: 'en aktie at afgive' },
  option: { en: 'what is to happen', da: 'en af mulighederne' },
  player: { en: 'another player', da: 'en anden spiller' },
  destination: { en: 'a square to move to', da: 'et felt at rykke til' },
  'give-share': { en: 'a share to part with', da: 'en aktie at afstå' },
  'give-plot': { en: 'a plot to part with', da: 'en grund at afstå' },
  'give-building': { en: 'a building to part with', da: 'en bygning at afstå' },
  'give-bond': { en: 'a bond to part with', da: 'en obligation at afstå' },
  'take-share': { en: 'a share to take over', da: 'en aktie at overtage' },
  'take-plot': { en: 'a plot to take over', da: 'en grund at overtage' },
  'take-bond': { en: 'a bond to take over', da: 'en obligation at overtage' },
};

/** What is owed to whom, to follow "owes". */
export function owed(w: Words, claims: readonly Claim[]): string {
  return w.all(claims.map(({ creditor, amount }) => `${w.holder(creditor)} ${w.money(amount)}`));
}

const PROMPTS: { [K in QuestionKind]: Prompt<K> } = {
  roll: (w, _, name) => w.say(`It is ${w.genitive(name)} turn to roll`, `Det er ${w.genitive(name)} tur til at slå`),
  direct: (w, { piece }, name) =>
    w.say(
      `${name} may deal for the syndicate before ${w.player(piece)} rolls`,
      `${name} kan handle for sammenslutningen, før ${w.player(piece)} slår`,
    ),
  'end-turn'(w, { seat, piece }, name) {
    const turn = seat === piece ? w.say('the turn', 'turen') : `${w.genitive(w.player(piece))} ${w.say('turn', 'tur')}`;
    return w.say(`${name} may deal or end ${turn}`, `${name} kan handle eller afslutte ${turn}`);
  },
  'bond-offer': (w, { price }, name) =>
    `${name} ${w.say('may buy a bond', 'kan købe en obligation')} for ${w.money(price)}`,
  'note-offer': (w, { loan, repayment }, name) =>
    w.say(
      `${name} may borrow ${w.money(loan)} against a note for ${w.money(repayment)}`,
      `${name} kan låne ${w.money(loan)} mod en veksel på ${w.money(repayment)}`,
    ),
  'raise-money'(w, { debtor, claims, shortfall }, name) {
    const raiser = debtor === 'syndicate' ? w.say(`, and ${name}`, `, og ${name}`) : w.say(' and', ' og');
    return w.say(
      `${w.subject(debtor)} owes ${owed(w, claims)}${raiser} must raise another ${w.money(shortfall)}`,
      `${w.subject(debtor)} skylder ${owed(w, claims)}${raiser} skal skaffe yderligere ${w.money(shortfall)}`,
    );
  },
  choice(w, { purpose, card, piece }, name) {
    if (purpose === 'manual') {
      const text = card === null ? w.say('the square’s text', 'feltets tekst') : w.card(card);
      return w.say(
        `The banker must apply ${text} for ${w.player(piece)}`,
        `Bankøren skal udføre ${text} for ${w.player(piece)}`,
      );
    }
    const because = card === null ? '' : ` ${w.say('because of', 'på grund af')} ${w.card(card)}`;
    return `${name} ${w.say('must choose', 'skal vælge')} ${TO_CHOOSE[purpose][w.language]}${because}`;
  },
  'syndicate-offer': (w, { proposer, election, salary }, name) =>
    w.say(
      `${name} may join ${w.genitive(w.player(proposer))} syndicate, with ${ELECTED_BY[election].en}, whom each other member pays ${w.money(salary)}`,
      `${name} kan gå med i ${w.genitive(w.player(proposer))} sammenslutning med ${ELECTED_BY[election].da}, som får ${w.money(salary)} af hvert af de andre medlemmer`,
    ),
  vote(w, { candidates }, name) {
    const names = w.either(w.players(candidates));
    return w.say(`${name} must vote for ${names} as director`, `${name} skal stemme på ${names} som direktør`);
  },
  dice: (w, { count, purpose }, name) =>
    `${name} ${w.say('must throw', 'skal slå med')} ${w.dice(count)} ${THROW_PURPOSES[purpose][w.language]}`,
  card: (w, { deck }, name) =>
    deck === 'news'
      ? w.say(`${name} must draw a news card`, `${name} skal trække en Finanstidende`)
      : w.say(`${name} must draw a tip`, `${name} skal trække et børstip`),
};

/** What a yes brings with it. */
const TERMS: Partial<Record<QuestionKind, (w: Words) => string>> = {
  'note-offer': noteTerms,
  'syndicate-offer': syndicateTerms,
};

/** A question and its consequences, which read the same to everybody. A club's feed has no state but the names. */
export function promptAmong(players: readonly Seated[], board: Board, question: Question, language: Language): string {
  const w = new Words(null, board, language, players);
  const asked = fullStop((PROMPTS[question.kind] as Prompt<QuestionKind>)(w, question, w.player(question.seat)));
  const terms = TERMS[question.kind]?.(w);
  return terms ? `${asked} ${terms}` : asked;
}

export function promptFor({ state, board }: Game, language: Language): string | null {
  return state.awaiting && promptAmong(state.players, board, state.awaiting, language);
}
