import { LANGUAGES, type Language } from '../domain/index.js';
import { parseJsonFile } from '../json/json-file.js';
import { COPY_LIMITS } from '../log/limits.js';
import { harmless, type Fields } from '../verify/checks/check.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { refuser, type Refuse } from './engine-error.js';

/** A JSON document: its text, its bytes, or the parsed value. */
export type Document = string | Uint8Array | ArrayBuffer | object;

const encoder = new TextEncoder();

function bytesOf(document: unknown, refuse: Refuse): Uint8Array {
  let bytes: Uint8Array;
  try {
    if (ArrayBuffer.isView(document)) bytes = new Uint8Array(document.buffer, document.byteOffset, document.byteLength);
    else if (document instanceof ArrayBuffer) bytes = new Uint8Array(document);
    else bytes = encoder.encode(typeof document === 'string' ? document : JSON.stringify(document));
  } catch (error) {
    return refuse(ENGINE_TEXTS.notJson(harmless((error as Error).message)));
  }
  return bytes.length > COPY_LIMITS.bytes ? refuse(ENGINE_TEXTS.tooLarge(COPY_LIMITS.bytes)) : bytes;
}

/** Always a copy, so that what the caller does to the document afterwards cannot reach the game. */
export function parsed(document: unknown, refuse: Refuse, parse = parseJsonFile): unknown {
  const bytes = bytesOf(document, refuse);
  try {
    return parse(bytes);
  } catch (error) {
    return refuse(ENGINE_TEXTS.notJson(harmless((error as Error).message)));
  }
}

/** For plain data of our own. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function checkKeys(options: unknown, names: readonly string[], refuse: Refuse): void {
  const isObject = typeof options === 'object' && options !== null && !Array.isArray(options);
  if (!isObject || Object.keys(options).some((key) => !names.includes(key))) {
    refuse(ENGINE_TEXTS.options(names.join(', ')));
  }
}

export function checkWholeNumber(name: string, value: unknown, min: number, max: number, refuse: Refuse): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  refuse(ENGINE_TEXTS.wholeNumber(name, min, max));
}

export function checkOneOf(name: string, value: unknown, values: readonly unknown[], refuse: Refuse): void {
  if (!values.includes(value)) refuse(ENGINE_TEXTS.oneOf(name, values));
}

/** Also refuses any option but the language and these. */
export function languageIn(options: unknown, otherNames: readonly string[]): Language {
  const { language = 'en' } = Object(options) as Fields;
  checkOneOf('language', language, LANGUAGES, refuser('invalid-option', 'en'));
  checkKeys(options, [...otherNames, 'language'], refuser('invalid-option', language as Language));
  return language as Language;
}
