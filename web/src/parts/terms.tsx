import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { duration, figure, money, say, wordsFor } from '../language.js';
import { SheetButton } from './sheet.js';

type Words = [en: string, da: string];

/** The form that sets the options and the lists that show them use the same words, by the API's names. */
const LABELS = {
  access: ['Access', 'Adgang'],
  'end.minutes': ['Minutes', 'Minutter'],
  'end.rounds': ['Rounds', 'Runder'],
  turnSeconds: ['Time to answer', 'Tid til at svare'],
  advice: [
    'Players may see their chances and ask for hints during play',
    'Spillerne må se deres chancer og bede om råd undervejs',
  ],
  autoEndTurn: ['A turn ends by itself when only selling is left', 'Turen slutter selv, når der kun er salg tilbage'],
  hostControls: [
    'The host may pause, finish, name stand-ins and replace seats’ links',
    'Værten må holde pause, afslutte, indsætte botter og udskifte pladsernes links',
  ],
  'rules.startingCash': ['Starting cash', 'Startkapital'],
  'rules.syndicates': ['Syndicates a game', 'Sammenslutninger pr. spil'],
  'rules.carBuyBack': ['The bank pays for a car', 'Banken giver for en bil'],
  'rules.forcedSale': ['Forced sale', 'Tvangssalg'],
  'rules.depositForDebt': ['A deposit covers debt', 'Indskud dækker gæld'],
  'rules.winningBondReturns': ['A winning bond', 'En udtrukket obligation'],
} satisfies Record<string, Words>;

/** A time is shown in the units that suit it, so its label names none. */
const TIMES: Record<string, Words> = {
  'end.minutes': ['Playing time', 'Spilletid'],
};

export const CHOICES = {
  access: {
    public: ['Listed; anyone may watch', 'På listen; alle må se med'],
    open: ['Listed; anyone may join', 'På listen; alle må spille med'],
    private: ['Private; only with a link', 'Privat; kun med et link'],
  },
  'rules.forcedSale': {
    both: ['Both rights', 'Begge rettigheder'],
    'big-share': ['By the big share', 'Med den store aktie'],
    group: ['By a group’s shares', 'Med en gruppes aktier'],
    none: ['Never', 'Aldrig'],
  },
  'rules.depositForDebt': {
    'last-resort': ['As a last resort', 'Som sidste udvej'],
    never: ['Only in the bank', 'Kun i banken'],
  },
  'rules.winningBondReturns': {
    true: ['Goes back to the bank', 'Går tilbage til banken'],
    false: ['Stays with its owner', 'Bliver hos ejeren'],
  },
} satisfies Record<string, Record<string, Words>>;

export type Option = keyof typeof LABELS;

export function nameOf(option: Option): string {
  return wordsFor(option, LABELS);
}

export function Terms({ game }: { game: Game }): JSX.Element {
  const { access, end, turnSeconds, rules } = game;
  const chosen = (option: keyof typeof CHOICES, value: string | boolean): [Option, string] => [
    option,
    wordsFor(String(value), CHOICES[option]),
  ];
  const [yes, no, none] = [say('Yes', 'Ja'), say('No', 'Nej'), say('No limit', 'Ingen grænse')];
  const terms: [Option, string | number][] = [
    chosen('access', access),
    ['end.minutes', end.minutes ? duration(end.minutes * 60) : none],
    ['end.rounds', end.rounds ? figure(end.rounds) : none],
    ['turnSeconds', turnSeconds ? duration(turnSeconds) : none],
    ['rules.startingCash', money(rules.startingCash)],
    ['rules.syndicates', rules.syndicates],
    ['rules.carBuyBack', rules.carBuyBack ? money(rules.carBuyBack) : say('Nothing', 'Intet')],
    chosen('rules.forcedSale', rules.forcedSale),
    chosen('rules.depositForDebt', rules.depositForDebt),
    chosen('rules.winningBondReturns', rules.winningBondReturns),
    ['advice', game.advice ? yes : no],
    ['autoEndTurn', game.autoEndTurn ? yes : no],
    ['hostControls', game.hostControls ? yes : no],
  ];
  return (
    <dl class="terms">
      {terms.map(([option, value]) => (
        <div key={option}>
          <dt>{wordsFor(option, { ...LABELS, ...TIMES })}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HouseRules({ game }: { game: Game }): JSX.Element {
  return (
    <SheetButton class="link" title={say('House rules', 'Husregler')}>
      {() => <Terms game={game} />}
    </SheetButton>
  );
}
