import {
  holderOfAccount,
  seatIn,
  type Account,
  type Board,
  type DeckName,
  type GameState,
  type Holder,
  type Language,
  type Text,
  type ThingType,
} from '../domain/index.js';
import { withoutLineControls } from './hidden-characters.js';

const THOUSANDS: Text = { en: ',', da: '.' };

const UNITS = {
  player: { en: ['player', 'players'], da: ['spiller', 'spillere'] },
  turn: { en: ['turn', 'turns'], da: ['tur', 'ture'] },
  lap: { en: ['lap', 'laps'], da: ['omgang', 'omgange'] },
  square: { en: ['square', 'squares'], da: ['felt', 'felter'] },
  share: { en: ['share', 'shares'], da: ['aktie', 'aktier'] },
  bond: { en: ['bond', 'bonds'], da: ['obligation', 'obligationer'] },
  effect: { en: ['effect', 'effects'], da: ['virkning', 'virkninger'] },
  second: { en: ['second', 'seconds'], da: ['sekund', 'sekunder'] },
  syndicate: { en: ['syndicate', 'syndicates'], da: ['sammenslutning', 'sammenslutninger'] },
} as const;

/** Ends a sentence, and lets no name in it reverse the rest. The Danish "kr." and a quotation bring their own stop. */
export function fullStop(sentence: string): string {
  const text = withoutLineControls(sentence);
  return /[.!?]”?$/.test(text) ? text : `${text}.`;
}

/** For our own words only: a player's name is written as the player wrote it. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export interface Seated {
  readonly seat: number;
  readonly name: string;
}

/** The amounts and grammar of one language. */
export class Grammar {
  constructor(readonly language: Language) {}

  say(en: string, da: string): string {
    return this.language === 'da' ? da : en;
  }

  /** By hand, because Intl is too slow for every label of every answer. */
  number(value: number): string {
    let rest = String(Math.abs(value));
    let groups = '';
    for (; rest.length > 3; rest = rest.slice(0, -3)) groups = THOUSANDS[this.language] + rest.slice(-3) + groups;
    return (value < 0 ? '-' : '') + rest + groups;
  }

  money(amount: number): string {
    return this.language === 'da' ? `${this.number(amount)} kr.` : `kr. ${this.number(amount)}`;
  }

  count(value: number, unit: keyof typeof UNITS): string {
    return `${this.number(value)} ${UNITS[unit][this.language][value === 1 ? 0 : 1]}`;
  }

  dice(count: number): string {
    return count === 1 ? this.say('one die', 'én terning') : this.say('two dice', 'to terninger');
  }

  all(items: readonly (string | number)[]): string {
    return joined(items, this.say('and', 'og'));
  }

  either(items: readonly (string | number)[]): string {
    return joined(items, this.say('or', 'eller'));
  }

  quoted(text: string): string {
    return this.say(`“${text}”`, `”${text}”`);
  }

  genitive(written: string): string {
    const name = withoutLineControls(written);
    if (this.language === 'en') return `${name}’s`;
    if (/[sxz]$/i.test(name)) return `${name}’`;
    return /\p{L}$/u.test(name) ? `${name}s` : `${name}’s`;
  }
}

/** The names, amounts and grammar of one game in one language. */
export class Words extends Grammar {
  constructor(
    readonly state: GameState | null,
    readonly board: Board,
    language: Language,
    private readonly seated: readonly Seated[] = state?.players ?? [],
  ) {
    super(language);
  }

  player(seat: number): string {
    return this.seated.find((player) => player.seat === seat)?.name ?? this.say(`Player ${seat}`, `Spiller ${seat}`);
  }

  players(seats: readonly number[]): string[] {
    return seats.map((seat) => this.player(seat));
  }

  holder(holder: Holder): string {
    const seat = seatIn(holder);
    if (seat !== null) return this.player(seat);
    return holder === 'bank' ? this.say('the bank', 'banken') : this.say('the syndicate', 'sammenslutningen');
  }

  /** A holder at the start of a sentence. */
  subject(holder: Holder): string {
    return seatIn(holder) === null ? capitalised(this.holder(holder)) : this.holder(holder);
  }

  account(account: Account): string {
    if (account === 'salary') return this.say('the director’s salary', 'direktørlønnen');
    const holder = this.holder(holderOfAccount(account));
    if (!account.endsWith(':deposit')) return holder;
    return `${this.genitive(holder)} ${this.say('deposit', 'bankkuvert')}`;
  }

  place(square: number): string {
    return this.board.square(square).name[this.language];
  }

  /** With its number, since several squares may share a name. */
  square(square: number): string {
    return `${this.say('square', 'felt')} ${square} (${this.place(square)})`;
  }

  share(id: string): string {
    return this.board.share(id).name[this.language];
  }

  bond(number: number | string): string {
    return this.say(`bond no. ${number}`, `obligation nr. ${number}`);
  }

  /** A holding by its kind and its id or number. */
  thing(type: ThingType, id: string): string {
    if (type === 'share') return this.share(id);
    if (type === 'bond') return this.bond(id);
    const plot = this.place(Number(id));
    return type === 'plot' ? plot : `${this.say('the building on', 'bygningen på')} ${plot}`;
  }

  group(id: string): string {
    return this.board.group(id).name[this.language];
  }

  card(id: string): string {
    return this.quoted(this.board.card(id).title[this.language]);
  }

  deck(deck: DeckName): string {
    return deck === 'news' ? this.say('news', 'Finanstidende') : this.say('tips', 'Børstips');
  }
}

function joined(items: readonly (string | number)[], conjunction: string): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
