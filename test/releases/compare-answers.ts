import { withOldStandIns } from './corrections.js';
import type { Exchange } from './releases.js';

/** Fields that hold a sentence for people, which may be reworded. */
const SENTENCES = ['label', 'prompt', 'text', 'title', 'detail', 'message'];
/** Headers whose value is the server's own business. */
const OPAQUE_HEADERS = ['etag', 'x-request-id'];

const shown = (value: unknown) => JSON.stringify(value)?.slice(0, 200);
const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** How `now` fails a program that was written against `old`. Objects may gain fields. */
export function valueBreaks(old: any, now: any, path = 'body'): string[] {
  if (Array.isArray(old) && Array.isArray(now)) {
    if (old.length !== now.length) return [`${path} had ${old.length} items and has ${now.length}`];
    return old.flatMap((item, index) => valueBreaks(item, now[index], `${path}[${index}]`));
  }
  if (isObject(old) && isObject(now)) {
    return Object.entries(old).flatMap(([key, value]) => {
      // An event's data is hashed, so no word of it may change.
      const sentence = SENTENCES.includes(key) && !path.includes('.data') && typeof value === 'string';
      if (sentence && typeof now[key] === 'string' && now[key] !== '') return [];
      const areControls = key === 'controls' && Array.isArray(value) && Array.isArray(now[key]);
      return valueBreaks(value, areControls ? withOldStandIns(value, now[key]) : now[key], `${path}.${key}`);
    });
  }
  return old === now ? [] : [`${path} was ${shown(old)} and is ${shown(now)}`];
}

/** Each line may gain columns at its end. */
function csvBreaks(old: string, now: string) {
  const [before, after] = [old.split('\n'), now.split('\n')];
  const separator = before[0]!.includes(';') ? ';' : ',';
  const trimmed = after.map((line, index) => {
    const [, kept, end] = /^(.*)(\r?)$/.exec(before[index] ?? '')!;
    return line.startsWith(kept + separator) && line.endsWith(end!) ? before[index] : line;
  });
  return valueBreaks(before, trimmed, 'lines');
}

/** The messages of a stream without its comments, each with its `data` parsed. */
function messages(stream: string) {
  return stream
    .split('\n\n')
    .map((message) => [...message.matchAll(/^(\w+): ?(.*)$/gm)])
    .filter((fields) => fields.length > 0)
    .map((fields) =>
      Object.fromEntries(
        fields.map(([, name, value]) => (name === 'data' ? ['json', JSON.parse(value!)] : [name, value])),
      ),
    );
}

export function headBreaks(old: Exchange['answer'], now: Exchange['answer']) {
  if (old.status !== now.status) return [`the status was ${old.status} and is ${now.status}: ${shown(now.body)}`];
  return Object.entries(old.headers).flatMap(([name, value]) =>
    OPAQUE_HEADERS.includes(name) && now.headers[name] ? [] : valueBreaks(value, now.headers[name], name),
  );
}

export function answerBreaks(old: Exchange['answer'], now: Exchange['answer']) {
  const head = headBreaks(old, now);
  if (head.length > 0) return head;
  const type = old.headers['content-type'] ?? '';
  if (type.startsWith('text/csv')) return csvBreaks(old.body, now.body);
  if (type.startsWith('text/event-stream')) return valueBreaks(messages(old.body), messages(now.body), 'messages');
  return valueBreaks(old.body, now.body);
}
