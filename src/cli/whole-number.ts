import { InvalidArgumentError } from 'commander';

const MAX_THREADS = 256;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}, in digits only.`);
  };
}

export const threadCount = wholeNumber(1, MAX_THREADS);
