import type { Card, Text } from '../edition.js';
import type { Effect, Lasting } from '../effect.js';

/** English, then Danish. */
export type Words = [en: string, da: string];

export function text([en, da]: Words): Text {
  return { en, da };
}

export function card(id: string, title: Words, body: Words, ...effects: Effect[]): Card {
  return { id, title: text(title), text: text(body), effects };
}

export function lastingCard(id: string, title: Words, [en, da]: Words, lasting: Lasting): Card {
  const body: Words = [`${en} In force until the next news.`, `${da} Gælder til næste Finanstidende.`];
  return { id, title: text(title), text: text(body), lasting };
}

export function receive(sum: number): Effect {
  return { type: 'receive', amount: { sum } };
}

export function pay(sum: number): Effect {
  return { type: 'pay', amount: { sum } };
}

export function everyPlayer(...effects: Effect[]): Effect {
  return { type: 'every-player', effects };
}
