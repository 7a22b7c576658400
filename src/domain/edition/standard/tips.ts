import type { Card } from '../edition.js';
import { moneyTips } from './money-tips.js';
import { card, pay, receive } from './wording.js';

const moves: Card[] = [
  card(
    'call-from-the-bank',
    ['A call from the bank', 'Banken ringer'],
    ['The manager has an offer for you. Move to square 40.', 'Direktøren har et tilbud til dig. Ryk til felt 40.'],
    { type: 'move-to', square: 40 },
  ),
  card(
    'errand-at-the-branch',
    ['An errand in town', 'Et ærinde i byen'],
    [
      'You just make it before closing. Move to the branch bank on square 17.',
      'Du når det lige før lukketid. Ryk til bankfilialen på felt 17.',
    ],
    { type: 'move-to', square: 17 },
  ),
  card(
    'meet-the-architect',
    ['The architect is waiting', 'Arkitekten venter'],
    [
      'The drawings are ready. Move to the building office on square 12.',
      'Tegningerne er klar. Ryk til byggekontoret på felt 12.',
    ],
    { type: 'move-to', square: 12 },
  ),
  card(
    'early-accounts',
    ['Early accounts', 'Tidligt regnskab'],
    [
      'Your bookkeeper worked all night. Move to square 39 and take your profit.',
      'Bogholderen har arbejdet hele natten. Ryk til felt 39, og hæv din fortjeneste.',
    ],
    { type: 'move-to', square: 39 },
  ),
  card(
    'guest-of-honour',
    ['Guest of honour', 'Æresgæst'],
    [
      'You are to cut a ribbon. Move to square 22, where you pay no rent.',
      'Du skal klippe en snor over. Ryk til felt 22, hvor du ikke betaler leje.',
    ],
    { type: 'move-to', square: 22, land: false },
  ),
  card(
    'tailwind',
    ['Tailwind', 'Medvind'],
    ['For once it blows your way. Move 3 squares on.', 'For en gangs skyld blæser det din vej. Ryk 3 felter frem.'],
    { type: 'move-by', steps: 3 },
  ),
  card(
    'forgotten-briefcase',
    ['The forgotten briefcase', 'Den glemte mappe'],
    ['It is still on the bench. Move 2 squares back.', 'Den ligger stadig på bænken. Ryk 2 felter tilbage.'],
    { type: 'move-by', steps: -2 },
  ),
  card(
    'cooked-books',
    ['Cooked books', 'Fusk med bilagene'],
    ['The auditor can count after all. Go to jail.', 'Revisoren kan alligevel tælle. Gå i fængsel.'],
    { type: 'jail' },
  ),
  card(
    'rest-cure',
    ['A rest cure', 'Kurophold'],
    ['The doctor orders sea air. Miss 1 turn.', 'Lægen ordinerer havluft. Stå over i 1 omgang.'],
    { type: 'miss-turns', turns: 1 },
  ),
  card(
    'stop-press',
    ['Stop press', 'Ekstranummer'],
    ['The paper boy is shouting. Draw the news.', 'Avisdrengen råber op. Træk en Finanstidende.'],
    { type: 'draw', deck: 'news' },
  ),
  card(
    'long-lunch',
    ['A long lunch', 'En lang frokost'],
    [
      'Your broker talks while you pay. Pay kr. 500 and draw another tip.',
      'Mægleren taler, og du betaler. Betal 500 kr., og træk et nyt børstip.',
    ],
    pay(500),
    { type: 'draw', deck: 'tips' },
  ),
];

const buildingPermit = card(
  'building-permit',
  ['Building permit', 'Byggetilladelse'],
  [
    'Keep this card until you use it to build once, from any square, at the usual price.',
    'Gem kortet, til du bruger det til at bygge én gang, fra et hvilket som helst felt, til sædvanlig pris.',
  ],
  { type: 'building-permit' },
);

const holdings: Card[] = [
  buildingPermit,
  { ...buildingPermit, id: 'building-permit-2' },
  card(
    'bonus-issue',
    ['Bonus issue', 'Fondsemission'],
    [
      'Loyalty pays. Take a bonus share, if the bank has one.',
      'Troskab betaler sig. Tag en fondsaktie, hvis banken har en.',
    ],
    { type: 'gain-bonus-share' },
  ),
  card(
    'seat-on-the-board',
    ['A seat on the board', 'En plads i bestyrelsen'],
    [
      'You nod in the right places. Take Industry’s bonus share, if the bank has it.',
      'Du nikker på de rigtige steder. Tag Industriens fondsaktie, hvis banken har den.',
    ],
    { type: 'gain-bonus-share', group: 'industry' },
  ),
  card(
    'christening-gift',
    ['The christening gift', 'Dåbsgaven'],
    [
      'It lay in the family Bible. Take a bond, if the bank has one.',
      'Den lå i familiebiblen. Tag en obligation, hvis banken har en.',
    ],
    { type: 'gain-bond' },
  ),
  card(
    'extra-draw',
    ['An extra draw', 'Ekstratrækning'],
    [
      'You may buy a bond. Then the bank draws prizes of kr. 6,000, 4,000 and 2,000.',
      'Du må købe en obligation. Så trækker banken præmier på 6.000, 4.000 og 2.000 kr.',
    ],
    { type: 'bond-offer' },
    { type: 'bond-draw', prizes: [6_000, 4_000, 2_000] },
  ),
  card(
    'into-the-harbour',
    ['The handbrake', 'Håndbremsen'],
    [
      'If you have a car, it rolls into the harbour, and the insurance pays kr. 7,000.',
      'Har du bil, triller den i havnen, og forsikringen betaler 7.000 kr.',
    ],
    { type: 'if', condition: { has: 'car' }, then: [{ type: 'lose-car' }, receive(7_000)] },
  ),
  card(
    'dry-rot',
    ['Dry rot', 'Hussvamp'],
    [
      'Throw a die. With 3 or more it is only damp; with less, give up a building of your choice.',
      'Slå med en terning. Med 3 eller mere er det kun fugt; ellers mister du en bygning efter eget valg.',
    ],
    { type: 'if', condition: { throwAtLeast: 3, dice: 1 }, then: [], else: [{ type: 'lose-building' }] },
  ),
  card(
    'runaway-cashier',
    ['The cashier has fled', 'Kassereren er stukket af'],
    [
      'A postcard comes from Rio. Give the bank a share of your choice.',
      'Der kommer postkort fra Rio. Aflever en aktie efter eget valg til banken.',
    ],
    { type: 'lose-share' },
  ),
];

export const tips: Card[] = [...moneyTips, ...moves, ...holdings];
