import type { Bought, Cause, CauseOf, Measure } from '../../domain/edition/checks/fault.js';
import type { DraftNames } from './names.js';

type Pair = [en: string, da: string];
type Explanations = { [Is in Cause['is']]: Pair | ((w: DraftNames, cause: CauseOf<Is>) => string) };

const TYPES: Record<string, Pair> = {
  integer: ['a whole number, without quotes', 'et helt tal uden anførselstegn'],
  string: ['a text in quotes', 'en tekst i anførselstegn'],
  boolean: ['true or false', 'true eller false'],
  array: ['a list', 'en liste'],
  object: ['an object', 'et objekt'],
};

const BOUGHT: Record<Bought, Pair> = {
  plot: ['the plot can be bought for', 'grunden kan købes for'],
  'built-plot': ['the plot can be bought and built on for', 'grunden kan købes og bebygges for'],
  share: ['the share can be bought for', 'aktien kan købes for'],
  car: ['a car costs', 'en bil koster'],
};

function measured(w: DraftNames, limit: number, of: Measure): string {
  const number = w.number(limit);
  if (of === 'value') return number;
  if (of === 'characters') return w.say(`${number} character${limit === 1 ? '' : 's'} long`, `på ${number} tegn`);
  return w.say(`a list of ${number}`, `en liste med ${number}`);
}

/** An entry that the fault is not in. Two may have one name, so its place in its list follows. A square's name has that. */
function elsewhere(w: DraftNames, path: string): string {
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec(path) ?? [];
  const place = `${w.say('no.', 'nr.')} ${Number(index) + 1}`;
  const subject = w.subjectAt(path) ?? place;
  return list === 'squares' || subject.endsWith(place) ? subject : `${subject}, ${place}`;
}

const EXPLANATIONS: Explanations = {
  'no-object': ['An edition is a JSON object.', 'En udgave er et JSON-objekt.'],
  unlisted: (w, { listed }) =>
    w.say(`Only the first ${listed} faults are listed.`, `Kun de første ${listed} fejl er nævnt.`),
  'repeated-key': [
    'This field is given more than once. Keep one of them.',
    'Dette felt er angivet mere end én gang. Behold ét af dem.',
  ],
  'thousands-point': (w, { written }) =>
    w.say(
      `In JSON, the point in ${written} begins the decimals. For thousands, write ${written.replace('.', '')}.`,
      `I JSON er punktummet i ${written} et decimaltegn. Skriv ${written.replace('.', '')}, hvis det er tusinder.`,
    ),
  'bad-character': [
    'Holds an empty or broken character. Type the text again.',
    'Indeholder et tomt eller ødelagt tegn. Skriv teksten igen.',
  ],
  'deep-json': (w, { most }) =>
    w.say(`Lists and objects nest at most ${most} deep.`, `Lister og objekter må højst ligge i ${most} lag.`),
  needed: ['This field is needed.', 'Dette felt skal udfyldes.'],
  'no-language': [
    'A text is needed in English, Danish or both.',
    'Teksten skal skrives på dansk, engelsk eller begge.',
  ],
  stranger: ['No such field belongs here.', 'Dette felt hører ikke til her.'],
  'not-of-type': (w, { type }) => `${w.say('Must be', 'Skal være')} ${w.say(...(TYPES[type] ?? [type, type]))}.`,
  'not-among': (w, { values }) => `${w.say('Must be one of', 'Skal være en af')}: ${values.join(', ')}.`,
  'no-colour': ['Must be a colour as #rrggbb.', 'Skal være en farve som #rrggbb.'],
  'no-id': [
    'Must be lower-case a to z and digits, joined by hyphens.',
    'Skal bestå af små bogstaver fra a til z og cifre, forbundet med bindestreger.',
  ],
  'too-little': (w, { least, of }) => `${w.say('Must be at least', 'Skal mindst være')} ${measured(w, least, of)}.`,
  'too-much': (w, { most, of }) => `${w.say('Must be at most', 'Må højst være')} ${measured(w, most, of)}.`,
  'many-groups': (w, { most }) =>
    w.say(
      `At most ${most} groups, counting one for what has none.`,
      `Højst ${most} grupper, iberegnet én til det, der ingen har.`,
    ),
  'no-square': (w, { square, count }) =>
    w.say(`There is no square ${square}: the board has ${count}.`, `Der er intet felt ${square}: pladen har ${count}.`),
  'no-bond': (w, { bond, count }) =>
    w.say(
      `There is no bond ${bond}: the edition has ${count}.`,
      `Der er ingen obligation ${bond}: udgaven har ${count}.`,
    ),
  'no-group': ['No group has this id.', 'Ingen gruppe har dette id.'],
  'no-share': ['No share has this id.', 'Ingen aktie har dette id.'],
  'no-jail': ['The edition names no jail square.', 'Udgaven har intet fængselsfelt.'],
  repeated: (w, { first }) => `${w.say('The same as for', 'Det samme som for')} ${elsewhere(w, first)}.`,
  misnumbered: (w, { number }) =>
    w.say(
      `Must be ${number}: squares are numbered from 1, in order.`,
      `Skal være ${number}: felterne nummereres fra 1 i rækkefølge.`,
    ),
  'start-as-profit': [
    'Must differ from the start square: a lap needs both.',
    'Må ikke være startfeltet: en omgang kræver begge.',
  ],
  'no-built-column': [
    'A deed with a price for a building needs its built column.',
    'Et skøde med en pris for en bygning skal have kolonnen for bebygget.',
  ],
  'many-effects': (w, { most }) =>
    w.say(`At most ${most} effects, nested ones included.`, `Højst ${most} virkninger, iberegnet dem inden i andre.`),
  'deep-effects': (w, { most }) =>
    w.say(`Effects nest at most ${most} deep.`, `Virkninger må højst ligge i ${most} lag.`),
  'shared-sum': ['An earlier outcome has one of these sums.', 'Et tidligere udfald har en af disse summer.'],
  'doubles-of-one': ['Doubles need two dice.', 'To ens kræver to terninger.'],
  'building-handed': ['A building can only be given to the bank.', 'En bygning kan kun afleveres til banken.'],
  'misplaced-permit': [
    'A building permit stands directly on a tip, once.',
    'En byggetilladelse står direkte på et børstip, én gang.',
  ],
  'misplaced-waiver': [
    'A waiver stands directly on a tip, once.',
    'En dispensation står direkte på et børstip, én gang.',
  ],
  'misplaced-keep': [
    'Only the player who drew a tip can keep it, once, and not beside a permit or a waiver.',
    'Kun den, der trak et børstip, kan gemme det, én gang, og ikke sammen med en tilladelse eller en dispensation.',
  ],
  'lasting-tip': ['Only news can be lasting.', 'Kun Finanstidende kan gælde indtil videre.'],
  'nothing-closed': ['This news closes no square.', 'Dette kort lukker intet felt.'],
  'no-buy-backs': [
    'This news gives no percentage for a buy-back.',
    'Dette kort angiver ingen procent for et tilbagekøb.',
  ],
  'buys-back-too-dear': (w, { paper, paid, bought, cost }) => {
    const [which, sum, price] = [elsewhere(w, paper), w.number(paid), `${w.say(...BOUGHT[bought])} ${w.number(cost)}`];
    return w.say(
      `Must be lower: the bank would pay ${sum} while ${price} (${which}).`,
      `Skal være lavere: banken ville give ${sum}, mens ${price} (${which}).`,
    );
  },
  'below-loan': (w, { loan }) => `${w.say('Must be at least the loan', 'Skal mindst være lånet')}, ${w.number(loan)}.`,
  'pays-too-much': (w, { most, bought, cost, news }) => {
    const when = news === undefined ? '' : ` under ${elsewhere(w, `news[${news}]`)}`;
    return `${w.say('Must be at most', 'Må højst være')} ${w.number(most)}: ${w.say(...BOUGHT[bought])} ${w.number(cost)}${when}.`;
  },
};

export function explainFault(cause: Cause, w: DraftNames): string {
  const explanation = EXPLANATIONS[cause.is] as Pair | ((w: DraftNames, cause: Cause) => string);
  return typeof explanation === 'function' ? explanation(w, cause) : w.say(...explanation);
}
