import { hash } from 'node:crypto';
import { audit } from '../../../src/verify/auditor.js';
import { reportOf } from '../../../src/verify/report.js';
import { readUpload } from '../../../src/log/export-file.js';
import { canonicalJson } from '../../../src/json/canonical-json.js';
import {
  anExport,
  checksThat,
  firstEvent,
  onARefusedEdition,
  PUBLIC_KEY,
  rehashed,
  resigned,
} from '../../support/exports.js';

async function reportOn(file, trust = { publicKeys: [PUBLIC_KEY], only: true }) {
  const evidence = await readUpload(Buffer.from(JSON.stringify(file)));
  return reportOf((await audit(evidence, trust)).findings, 'en');
}

const failures = async (file) => checksThat('failed', await reportOn(file));
const commandOf = (file, type: string) => firstEvent(file, 'command-accepted', ({ command }) => command.type === type);
const lastCommand = (file) => file.events.findLast(({ type }) => type === 'command-accepted');

/**
 * Each forgery alters the file, and gives exactly the checks that must then fail, with their versions:
 * `crude` as it stands, and `signed` with new numbers, hashes and signature, which leaves only the game to give it away.
 */
const FORGERIES: Record<string, (file) => { crude: object; signed: object }> = {
  'a die'(file) {
    const { version, data } = firstEvent(file, 'dice-thrown');
    data.dice[0] = (data.dice[0] % 6) + 1;
    // The piece, in the next event, moves by the true die.
    const signed = { seed: version, refereeing: version + 1 };
    return { crude: { 'hash-chain': version, ...signed }, signed };
  },
  'a card'(file) {
    const { version, data } = firstEvent(file, 'card-drawn');
    const drawn = file.events.map((event) => event.data.card);
    data.card = file.edition[data.deck].find(({ id }) => !drawn.includes(id)).id;
    const signed = { seed: version, refereeing: expect.any(Number) };
    return { crude: { 'hash-chain': version, ...signed }, signed };
  },
  'an amount'(file) {
    const { version, data } = firstEvent(file, 'money-moved', ({ reason }) => reason === 'profit');
    data.amount += 1000;
    const signed = { refereeing: version, books: firstEvent(file, 'game-finished').version };
    return { crude: { 'hash-chain': version, ...signed }, signed };
  },
  'a decision'(file) {
    const { version, data } = commandOf(file, 'deposit');
    data.command.amount -= 1;
    const signed = { refereeing: version + 1 };
    return { crude: { 'hash-chain': version, ...signed }, signed };
  },
  'who decided'(file) {
    const event = commandOf(file, 'roll');
    event.actor = 'seat:2';
    const signed = { refereeing: event.version };
    return { crude: { 'hash-chain': event.version, ...signed }, signed };
  },
  'the winner'(file) {
    const { version, data } = firstEvent(file, 'game-finished');
    for (const standing of data.standings) standing.rank = 3 - standing.rank;
    return { crude: { 'hash-chain': version, refereeing: version }, signed: { refereeing: version } };
  },
  'the revealed seed'(file) {
    const { version, data } = firstEvent(file, 'game-finished');
    data.seed = '0'.repeat(64);
    return { crude: { 'hash-chain': version, seed: version }, signed: { seed: version } };
  },
  'the edition, and its hash in the log'(file) {
    const bought = firstEvent(file, 'plot-bought');
    file.edition.deeds.find(({ square }) => square === bought.data.square).price -= 1;
    file.events[0].data.edition = hash('sha256', canonicalJson(file.edition));
    const signed = { refereeing: bought.version + 1 };
    return { crude: { 'hash-chain': 1, ...signed }, signed };
  },
  'an event dropped'(file) {
    const { version } = firstEvent(file, 'piece-moved');
    file.events.splice(version - 1, 1);
    const crude = { 'hash-chain': version, 'complete-log': version, receipt: file.events.length + 1 };
    return { crude: { ...crude, refereeing: version }, signed: { refereeing: version } };
  },
  'a whole command dropped'(file) {
    const { version } = commandOf(file, 'end-turn');
    file.events.splice(version - 1, 3);
    const crude = { 'hash-chain': version, 'complete-log': version, receipt: file.events.length + 1 };
    return { crude: { ...crude, refereeing: version }, signed: { refereeing: version } };
  },
  'two events swapped'(file) {
    const { version } = firstEvent(file, 'dice-thrown');
    file.events.splice(version - 1, 2, file.events[version], file.events[version - 1]);
    const signed = { refereeing: version };
    return { crude: { 'hash-chain': version, 'complete-log': version, ...signed }, signed };
  },
};

it('passes the log that is forged below', async () => {
  const report = await reportOn(anExport());
  expect(report.ok).toBe(true);
  expect(checksThat('unverifiable', report)).toEqual({ projections: null });
});

describe.each(Object.entries(FORGERIES))('forging %s', (_name, forge) => {
  const file = anExport();
  const { crude, signed } = forge(file);

  it('is caught when crude', async () => expect(await failures(file)).toEqual(crude));

  it('is caught with all hashes recomputed', async () => {
    const { length } = file.events;
    const ofReceipt =
      length < file.receipt.version ? { receipt: length + 1, 'complete-log': length + 1 } : { receipt: length };
    expect(await failures(rehashed(file))).toEqual({ ...signed, ...ofReceipt });
  });

  it('is caught when the operator signs it too', async () => expect(await failures(resigned(file))).toEqual(signed));
});

it('catches an edition that is altered alone, however the log is hashed and signed', async () => {
  const file = anExport();
  file.edition.carPrice += 1;
  for (const forged of [file, resigned(file)]) expect(await failures(forged)).toEqual({ edition: 1 });
});

it('catches, by the seed alone, a lawful game whose dice did not come from its seed', async () => {
  const file = anExport();
  const seed = '0'.repeat(64);
  firstEvent(file, 'game-finished').data.seed = seed;
  file.events[0].data.seedCommitment = hash('sha256', seed);
  expect(Object.keys(await failures(resigned(file)))).toEqual(['seed']);
});

it('catches, by the seed alone, entropy that is not what the player gave', async () => {
  const file = anExport();
  commandOf(file, 'join').data.command.entropy = firstEvent(file, 'player-joined').data.entropy = 'other';
  expect(Object.keys(await failures(resigned(file)))).toEqual(['seed']);
});

it('catches money that was not there, and an undo that gives back too much', async () => {
  const [overdrawn, undone] = [anExport(), anExport('finished-banker')];
  const payment = firstEvent(overdrawn, 'money-moved', ({ from }) => from !== 'bank');
  const reversal = firstEvent(undone, 'money-moved', ({ reverses }) => reverses);
  payment.data.amount = 1_000_000;
  reversal.data.amount += 1;
  expect(await failures(resigned(overdrawn))).toEqual({ books: payment.version, refereeing: payment.version });
  expect(await failures(resigned(undone))).toEqual({ books: reversal.version, refereeing: reversal.version });
});

it('catches an undo that puts back another table', async () => {
  const file = anExport('finished-banker');
  const { version, data } = firstEvent(file, 'command-undone');
  data.restored.players[1].car = true;
  expect(await failures(resigned(file))).toEqual({ refereeing: version });
});

it('catches a clock that acts before its time, and a time that runs backwards', async () => {
  const [early, backwards] = [anExport('finished-minutes'), anExport()];
  const { version } = early.events.find(({ actor }) => actor === 'clock');
  early.events[version - 1].at = early.events[version - 2].at;
  lastCommand(backwards).at = backwards.events[0].at;
  expect(await failures(resigned(early))).toEqual({ refereeing: version });
  expect(await failures(resigned(backwards))).toEqual({ refereeing: lastCommand(backwards).version });
});

describe('cutting off the log', () => {
  const { version } = lastCommand(anExport());
  const cutTo = (length: number) => ({ ...anExport(), events: anExport().events.slice(0, length) });

  it('is caught within a command, whoever signs', async () => {
    const file = cutTo(version);
    const signed = { 'complete-log': version + 1, refereeing: version + 1 };
    for (const forged of [file, rehashed(file)]) {
      expect(await failures(forged)).toEqual({ ...signed, receipt: version + 1 });
    }
    expect(await failures(resigned(file, 'playing'))).toEqual(signed);
  });

  it('is caught between commands, by the receipt', async () => {
    const file = cutTo(version - 1);
    for (const forged of [file, rehashed(file)]) {
      expect(await failures(forged)).toEqual({ 'complete-log': version, receipt: version });
    }
    const { hash } = file.events.at(-1);
    const receipt = { ...file.receipt, version: version - 1, hash, status: 'playing' };
    expect(await failures({ ...file, receipt })).toEqual({ receipt: version - 1 });
  });

  it('leaves, if the operator signs it, a true log of an unfinished game', async () => {
    const report = await reportOn(resigned(cutTo(version - 1), 'playing'));
    expect(report.ok).toBe(true);
    expect(Object.keys(checksThat('unverifiable', report))).toEqual(['projections', 'seed']);
    expect(await failures(resigned(cutTo(version - 1), 'finished'))).toEqual({ receipt: version - 1 });
  });
});

it.each([0, 999])('fails a log that names version %i of the rules, and still checks the rest', async (version) => {
  const file = anExport();
  file.events[0].data.rulesVersion = version;
  expect(await failures(resigned(file))).toEqual({ refereeing: 1 });
  const { signed } = FORGERIES['a die']!(file) as any;
  expect(await failures(resigned(file))).toEqual({ refereeing: 1, seed: signed.seed });
});

it('says to upgrade, though it can read neither the first event nor the edition of a later release', async () => {
  const file = anExport();
  Object.assign(file.events[0].data, { rulesVersion: 999, access: 'members' });
  file.edition.format = 2;
  const report = await reportOn(resigned(file));
  expect(checksThat('failed', report)).toEqual({ 'well-formed': 1, edition: 1, refereeing: 1 });
  expect(report.checks.find(({ name }) => name === 'refereeing')!.detail).toContain('Upgrade Finans');
});

it.each<[string, object, object]>([
  ['a name that is too long', { name: 'x'.repeat(41) }, { name: 'x'.repeat(40) }],
  ['a name with a space after it', { name: 'Søndag ' }, { name: 'Søndag' }],
  ['a turn of more than a week', { turnSeconds: 604_801 }, { turnSeconds: 604_800 }],
  ['too long a log', { eventLimit: 100_001 }, { eventLimit: 100_000 }],
])('fails a game with %s', async (_name, beyond, within) => {
  const files = [beyond, within].map((options) => {
    const file = anExport('cancelled-host');
    Object.assign(file.events[0].data, options);
    return resigned(file);
  });
  expect(await Promise.all(files.map(failures))).toEqual([{ refereeing: 1 }, {}]);
});

it('fails a command with a field that no log keeps', async () => {
  const file = anExport();
  const { version, data } = commandOf(file, 'roll');
  data.command.expectedVersion = version - 1;
  expect(await failures(resigned(file))).toEqual({ refereeing: version });
});

it('asks of an edition only that it can be played', async () => {
  expect((await reportOn(onARefusedEdition())).verdict).toBe('proved');
  const file = anExport('cancelled-host');
  file.edition.deeds[0].group = 'nowhere';
  file.events[0].data.edition = hash('sha256', canonicalJson(file.edition));
  expect(await failures(resigned(file))).toEqual({ edition: 1 });
});

describe('the verdict', () => {
  it.each([
    ['finished-rounds', 'proved'],
    ['finished-banker', 'proved'],
    ['unfinished', 'incomplete'],
  ])('on %s is %s', async (name, verdict) => {
    expect(await reportOn(anExport(name))).toMatchObject({ ok: true, verdict });
  });

  it('is incomplete when nobody vouches for the key', async () => {
    expect(await reportOn(anExport(), { publicKeys: [], only: false })).toMatchObject({
      ok: true,
      verdict: 'incomplete',
    });
  });

  it('is failed when one check fails, though another is unverifiable', async () => {
    expect(await reportOn({ ...anExport('unfinished'), receipt: null })).toMatchObject({
      ok: false,
      verdict: 'failed',
    });
  });
});

it('names the place of an event that is not as the contract says', async () => {
  const file = anExport();
  const { version, data } = firstEvent(file, 'money-moved');
  data.amount = String(data.amount);
  const report = await reportOn(resigned(file));
  expect(checksThat('failed', report)).toEqual({ 'well-formed': version });
  expect(report.checks[0]!.detail).toContain('/data/amount');
  expect(checksThat('unverifiable', report)).toMatchObject({ books: version, seed: version, refereeing: version });
});

describe('a failed check speaks to a person', () => {
  async function details(file, language: 'en' | 'da' = 'en') {
    const { findings } = await audit(await readUpload(Buffer.from(JSON.stringify(file))), {
      publicKeys: [],
      only: false,
    });
    return Object.fromEntries(reportOf(findings, language).checks.map(({ name, detail }) => [name, detail]));
  }
  // Åse buys The Car Park for 4,000 in round 10.
  const purchaseIn = (file) => firstEvent(file, 'money-moved', ({ reason }) => reason === 'plot-purchase').data;

  it('with the round, the player and the purchase, and then the JSON path', async () => {
    const file = anExport();
    purchaseIn(file).amount = 40;
    const found = await details(file);
    const logged = String.raw`^In round 10, on Åse’s turn\. In the log: Åse buys The Car Park for kr\. 40\. `;
    expect(found.refereeing).toMatch(new RegExp(`${logged}By the rules: Åse buys .* for kr. 4,000. .*"/data/amount"`));
    expect(found['hash-chain']).toMatch(new RegExp(`${logged}The hash does not follow`));
    expect((await details(file, 'da')).refereeing).toMatch(
      /^I runde 10, da Åse havde tur. I loggen: Åse køber .* 40 kr/,
    );
  });

  it('with the turn of a die that the seed does not give, though that shows only at the end', async () => {
    const file = anExport();
    firstEvent(file, 'dice-thrown', ({ seat }) => seat === 2).data.dice = [1];
    expect((await details(file)).seed).toMatch(
      /^In round 1, on Bo’s turn. In the log: Bo throws 1. The seed gives 5 for draw 1/,
    );
  });

  it('with why the rules refuse a command', async () => {
    const file = anExport();
    commandOf(file, 'roll').actor = 'seat:2';
    expect((await details(file)).refereeing).toMatch(
      /In the log: Bo sends “roll”\. .*Åse.* The rules refuse roll from seat 2 here/,
    );
  });

  it.each([
    ['en', 'the cash of seat 1 at "/data/from", but the log has the deposit of seat 2.', 'kr. 4,000 is paid'],
    ['da', 'kassen for plads 1 ved "/data/from", men loggen har indskuddet for plads 2.', 'betales 4.000 kr. fra'],
  ] as const)('with accounts and amounts in words, in %s', async (language, refereeing, books) => {
    const file = anExport();
    Object.assign(purchaseIn(file), { from: 'seat:2:deposit' });
    const found = await details(file, language);
    expect(found.refereeing).toContain(refereeing);
    expect(found.books).toContain(books);
    expect(Object.values(found).join()).not.toContain('seat:');
  });

  it('as far as it can when the log names what the edition lacks, and never with a control character', async () => {
    const file = anExport();
    purchaseIn(file).square = 999;
    expect((await details(file)).refereeing).toMatch(
      /^In round 10, on Åse’s turn. By the rules: Åse buys The Car Park/,
    );
    firstEvent(file, 'player-joined').data.name = '\u001b[2J';
    firstEvent(file, 'dice-thrown').data.dice = [1];
    expect((await details(file)).seed).toMatch(/^In round 1, on \?\[2J’s turn/);
  });
});

it('fails a signed log, and never throws, whichever value in it is replaced or removed', async () => {
  const ODD = [undefined, -1, 1e300, '\0', [[]], { length: 1 }];
  const file = anExport('finished-banker');
  file.events.length = firstEvent(file, 'command-undone').version + 1;
  expect(await failures(resigned(file, 'playing'))).toEqual({});

  const passed: string[] = [];
  let tried = 0;
  async function vary(holder: object, path: string) {
    for (const [key, value] of Object.entries(holder)) {
      if (key === 'version' || key === 'hash') continue;
      holder[key] = ODD[tried++ % ODD.length];
      if ((await reportOn(resigned(JSON.parse(JSON.stringify(file)), 'playing'))).ok) passed.push(`${path}/${key}`);
      holder[key] = value;
      if (typeof value === 'object' && value !== null) await vary(value, `${path}/${key}`);
    }
  }
  for (const [type, event] of new Map<string, object>(file.events.map((event) => [event.type, event]))) {
    await vary(event, type);
  }
  expect(passed).toEqual([]);
  expect(tried).toBeGreaterThan(100);
});

it('fails a lot whose dice are not in the log, and does not throw for it for ever', async () => {
  const file = anExport();
  const start = commandOf(file, 'start');
  start.data.command = { type: 'start', byDice: true };
  expect(await failures(resigned(file))).toEqual({ refereeing: start.version + 1 });
});
