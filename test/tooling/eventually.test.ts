import { eventually } from '../support/eventually.js';

const SOON = { giveUpMs: 1 };

describe('eventually', () => {
  it('gives the first truthy value', async () => {
    const values = [0, null, 'here', 'later'];
    expect(await eventually(async () => values.shift())).toBe('here');
  });

  it('gives up with the condition, its last value and the caller', async () => {
    const guests: string[] = [];
    const error = await eventually(async () => guests.length, SOON).catch((thrown) => thrown);
    expect(error.message).toMatch(/waiting for .*guests\.length\nThe condition last gave 0\./);
    expect(error.stack.split('\n')[2]).toMatch(/eventually\.test\.ts:\d+/);
  });

  it('gives up on a condition that hangs, in the words of the caller', async () => {
    const wait = eventually(() => new Promise(() => {}), { ...SOON, what: () => 'a guest' });
    await expect(wait).rejects.toThrow('waiting for a guest\nThe condition never answered.');
  });

  it('ends with an error from the condition', async () => {
    await expect(eventually(() => Promise.reject(new Error('No door')))).rejects.toThrow('No door');
  });
});
