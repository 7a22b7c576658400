import type { Card } from '../edition.js';
import { card, pay, receive } from './wording.js';

/** The tips that only move money. */
export const moneyTips: Card[] = [
  card(
    'inheritance',
    ['An aunt in America', 'Tanten i Amerika'],
    ['She remembered you after all. Receive kr. 10,000.', 'Hun huskede dig alligevel. Modtag 10.000 kr.'],
    receive(10_000),
  ),
  card(
    'patent',
    ['The patent', 'Patentet'],
    ['Your cheese slicer conquers Sweden. Receive kr. 6,000.', 'Din osteskærer erobrer Sverige. Modtag 6.000 kr.'],
    receive(6_000),
  ),
  card(
    'attic-painting',
    ['The painting in the attic', 'Maleriet på loftet'],
    ['The stag by the lake is genuine. Receive kr. 4,000.', 'Kronhjorten ved skovsøen er ægte. Modtag 4.000 kr.'],
    receive(4_000),
  ),
  card(
    'tax-refund',
    ['Tax refund', 'Overskydende skat'],
    ['The tax office apologises. Receive kr. 2,000.', 'Skattevæsenet beklager. Modtag 2.000 kr.'],
    receive(2_000),
  ),
  card(
    'silver-wedding',
    ['Silver wedding', 'Sølvbryllup'],
    ['The whole street stays for breakfast. Pay kr. 2,000.', 'Hele gaden bliver til morgenkaffe. Betal 2.000 kr.'],
    pay(2_000),
  ),
  card(
    'gold-mine',
    ['A gold mine in Jutland', 'Guldminen i Jylland'],
    ['It turns out to be gravel. Pay kr. 4,000.', 'Det viser sig at være grus. Betal 4.000 kr.'],
    pay(4_000),
  ),
  card(
    'back-tax',
    ['Back tax', 'Restskat'],
    ['A brown envelope arrives. Pay 10% of your cash.', 'Der kommer en rudekuvert. Betal 10 % af dine kontanter.'],
    { type: 'pay', amount: { percent: 10, of: 'cash' } },
  ),
  card(
    'currency-gain',
    ['The krone rises', 'Kronen stiger'],
    [
      'Your wallet feels heavier. Receive 10% of your cash.',
      'Tegnebogen føles tungere. Modtag 10 % af dine kontanter.',
    ],
    { type: 'receive', amount: { percent: 10, of: 'cash' } },
  ),
  card(
    'takeover-rumour',
    ['Takeover rumours', 'Rygter om opkøb'],
    [
      'You started them yourself. Receive 10% of the price of your shares.',
      'Du satte dem selv i gang. Modtag 10 % af dine aktiers pris.',
    ],
    { type: 'receive', amount: { percent: 10, of: 'shares' } },
  ),
  card(
    'brokerage',
    ['The broker’s bill', 'Kurtage'],
    ['Good advice is dear. Pay kr. 500 for each share.', 'Gode råd er dyre. Betal 500 kr. for hver aktie.'],
    { type: 'pay', amount: { sum: 500, per: 'share' } },
  ),
  card(
    'autumn-storm',
    ['Autumn storm', 'Efterårsstorm'],
    [
      'Your roof tiles are next door. Pay kr. 1,500 for each building.',
      'Dine tagsten ligger hos naboen. Betal 1.500 kr. for hver bygning.',
    ],
    { type: 'pay', amount: { sum: 1_500, per: 'building' } },
  ),
  card(
    'gable-adverts',
    ['Neon on the gable', 'Lysreklame på gavlen'],
    [
      'Margarine lights up the night. Receive kr. 2,000 for each building.',
      'Margarinen lyser i natten. Modtag 2.000 kr. for hver bygning.',
    ],
    { type: 'receive', amount: { sum: 2_000, per: 'building' } },
  ),
  card(
    'road-tax',
    ['Road tax', 'Vægtafgift'],
    [
      'All that chrome is heavy. Pay kr. 1,000 if you have a car.',
      'Alt det krom vejer til. Betal 1.000 kr., hvis du har bil.',
    ],
    { type: 'pay', amount: { sum: 1_000, per: 'car' } },
  ),
  card(
    'round-of-drinks',
    ['Your round', 'Du giver en omgang'],
    ['You boasted too loudly. Pay each player kr. 500.', 'Du pralede for højt. Betal hver spiller 500 kr.'],
    { type: 'pay-each', sum: 500 },
  ),
  card(
    'birthday',
    ['A big birthday', 'Rund fødselsdag'],
    [
      'No speeches, just cash. Collect kr. 1,000 from each player.',
      'Ingen taler, kun kontanter. Modtag 1.000 kr. af hver spiller.',
    ],
    { type: 'collect-from-each', sum: 1_000 },
  ),
  card(
    'interim-dividend',
    ['Interim dividend', 'Acontoudbytte'],
    [
      'The boards are feeling generous. Receive the dividend on your shares.',
      'Bestyrelserne er i gavehumør. Modtag udbytte af dine aktier.',
    ],
    { type: 'dividend' },
  ),
  card(
    'christmas-trade',
    ['Christmas trade', 'Julehandel'],
    [
      'The tills are ringing. Receive the dividend on your Market shares.',
      'Kasseapparaterne kimer. Modtag udbytte af dine aktier i Torvet.',
    ],
    { type: 'dividend', group: 'market' },
  ),
  card(
    'full-holds',
    ['Full holds', 'Fuld last'],
    [
      'Your ships come in. Receive the dividend on your Harbour shares.',
      'Dine skibe kommer i havn. Modtag udbytte af dine aktier i Havnen.',
    ],
    { type: 'dividend', group: 'harbour' },
  ),
  card(
    'shareholder-revolt',
    ['Angry shareholders', 'Vrede aktionærer'],
    [
      'Pay the others 10% of the price of their shares in the groups where you own a plot.',
      'Betal de andre 10 % af prisen på deres aktier i de grupper, hvor du ejer en grund.',
    ],
    { type: 'pay-dividends', percent: 10 },
  ),
  card(
    'loyal-saver',
    ['Saver of the year', 'Årets sparer'],
    ['You get a piggy bank, and your deposit earns 20%.', 'Du får en sparegris, og dit indskud får 20 % i rente.'],
    { type: 'interest', percent: 20 },
  ),
  card(
    'export-order',
    ['An export order', 'Eksportordre'],
    [
      'England wants more bacon. Throw two dice for a profit of kr. 500 a pip.',
      'England vil have mere bacon. Slå med to terninger om en fortjeneste på 500 kr. pr. øje.',
    ],
    { type: 'profit', perPip: 500 },
  ),
  card(
    'day-at-the-races',
    ['A day at the races', 'En dag på travbanen'],
    [
      'Throw two dice. With 8 or more, receive kr. 8,000; with less, pay kr. 2,000.',
      'Slå med to terninger. Med 8 eller mere får du 8.000 kr.; ellers betaler du 2.000 kr.',
    ],
    { type: 'if', condition: { throwAtLeast: 8, dice: 2 }, then: [receive(8_000)], else: [pay(2_000)] },
  ),
];
