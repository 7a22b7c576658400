import { say } from './language.js';
import { readStored, writeStored } from './storage.js';

const STORED = 'api-key';
/** The editor sends it after every change, so a refusal to give a key must last. */
const UNASKED = /\/drafts\/check$/;

let declined = false;

async function needsKey(response: Response): Promise<boolean> {
  if (response.status !== 401) return false;
  const problem = (await response
    .clone()
    .json()
    .catch(() => null)) as { code?: string } | null;
  return problem?.code === 'key-required';
}

function askForKey(wasWrong: boolean): string | null {
  const question = wasWrong
    ? say('That key does not work here. Enter another.', 'Den nøgle virker ikke her. Skriv en anden.')
    : say(
        'On this server, that needs a key from whoever runs it. Enter the key. This browser will remember it.',
        'På denne server kræver det en nøgle fra den, der driver den. Skriv nøglen. Denne browser husker den.',
      );
  const key = prompt(question)?.trim() || null;
  declined = key === null;
  return key === null || /^[!-~]+$/.test(key) ? key : askForKey(true);
}

/** Sends a POST with this browser's API key, and asks for one if the server needs it. A key that is turned away is forgotten. */
export async function sendWithKey(request: Request, send: (request: Request) => Promise<Response>): Promise<Response> {
  if (request.method !== 'POST') return send(request);
  for (let wasWrong = false; ;) {
    const [key, attempt] = [readStored<string>(STORED), request.clone()];
    if (key !== null) attempt.headers.set('X-API-Key', key);
    const response = await send(attempt);
    if (!(await needsKey(response))) return response;
    if (key !== null) {
      wasWrong = true;
      // Another request may have got the right key meanwhile.
      if (readStored(STORED) === key) writeStored(STORED, null);
    } else if (readStored(STORED) === null) {
      const given = declined && UNASKED.test(new URL(request.url).pathname) ? null : askForKey(wasWrong);
      if (given === null) return response;
      writeStored(STORED, given);
    }
  }
}
