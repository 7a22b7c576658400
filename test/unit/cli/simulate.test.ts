import { simulateCommand } from '../../../src/cli/simulate.js';
import { VILLAGE_FILE } from '../../support/village.js';

async function run(line: string) {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await simulateCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => {} })
      .parseAsync(line.split(' '), { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

describe('finans simulate', () => {
  it('prints tables for an edition file', async () => {
    const report = await run(`--edition ${VILLAGE_FILE} --games 3 --rounds 20 --bots cautious,only-plots`);
    expect(report).toMatch(/^3 games played to the end, 0 failed\./);
    for (const row of ['only-plots', 'bankruptcy', 'deed', 'dairy', 'stray-cow']) expect(report).toContain(`\n${row} `);
  });

  it('prints JSON, and applies house rules', async () => {
    // In one round nobody gets past square 7, and with nothing bought no money moves.
    const report = JSON.parse(await run('--games 2 --rounds 1 --starting-cash 777 --json'));
    expect(report).toMatchObject({ games: 2, rounds: 2, bots: { investor: { played: 8, wins: 2, wealth: 8 * 777 } } });
  });

  it('lets time pass when asked', async () => {
    const { endings } = JSON.parse(await run('--games 12 --rounds 3 --timed 100 --json'));
    expect(endings.minutes).toBeGreaterThan(0);
  });

  it.each([
    ['--games 10,000', 'Give a whole number from 1 to 10000000'],
    ['--rules-version 4', 'Give a whole number from 1 to 3'],
    ['--timed 101', 'Give a whole number from 0 to 100'],
    ['--bots investor', 'Give 2 to 6 of these'],
    ['--bots investor,genius', 'Give 2 to 6 of these'],
    ['--bots investor,./no-such-bot.mjs', 'there is no file'],
    ['--threads 0', 'Give a whole number from 1 to 256'],
    ['--bots random,random --mixed', 'cannot be used with'],
    ['--winning-bond-returns no', 'Give true or false'],
    ['--car-buy-back 10001', "at most the car's price, 10000"],
    ['--edition no-such-file.json', 'cannot read no-such-file.json'],
    ['--edition package.json', 'carPrice: This field is needed. [missing]'],
  ])('refuses %s', async (line, cause) => {
    await expect(run(line)).rejects.toThrow(cause);
  });
});
