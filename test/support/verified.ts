import { verify } from '../../src/cli/verify.js';

/** `finans verify` in this process, which is much quicker. */
export async function verified(sources: string | string[], options: object = {}) {
  const [out, error] = [jest.spyOn(console, 'log'), jest.spyOn(console, 'error')].map((spy) =>
    spy.mockImplementation(),
  );
  try {
    const status = await verify([sources].flat(), { lang: 'en', threads: 1, ...options });
    return { status, stdout: out!.mock.calls.join('\n'), stderr: error!.mock.calls.join('\n') };
  } finally {
    for (const spy of [out, error]) spy!.mockRestore();
  }
}

/** The report on many games, with the exit status. */
export async function surveyed(sources: string | string[], options: object = {}) {
  const { status, stdout, stderr } = await verified(sources, { json: true, ...options });
  if (stdout === '') throw new Error(stderr);
  return { status, stderr, ...JSON.parse(stdout) };
}
