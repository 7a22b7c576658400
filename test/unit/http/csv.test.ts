import fc from 'fast-check';
import { csvOf } from '../../../src/http/csv.js';

const rowOf = (name: string, language: 'en' | 'da') => csvOf([{ seat: 1, name }], ['seat', 'name'], language, false);

it.each([
  ['x;=1+1;', 'en', `1,"x;'=1+1;"\r\n`],
  ['x,=1+1,', 'da', `1;"x,'=1+1,"\r\n`],
  ['x;"@A1', 'en', `1,"x;'""@A1"\r\n`],
  ['=1; =2;-3', 'en', `1,"'=1;' =2;'-3"\r\n`],
  ['Bo, +1', 'da', `1;"Bo, +1"\r\n`],
  ['Holm, Anne-Marie; 2+2', 'en', `1,"Holm, Anne-Marie; 2+2"\r\n`],
] as const)('writes %s in %s', (name, language, row) => {
  expect(rowOf(name, language)).toBe(row);
});

it.each([
  ['en', ';'],
  ['da', ','],
] as const)('gives no formula when the file in %s is split at %s', (language, separator) => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'x;,"=+-@ ') }), (name) => {
      for (const cell of rowOf(name, language).split(separator)) expect(cell).not.toMatch(/^"*[=+\-@]|^[" ]*=/);
    }),
  );
});

it('repeats each time at the end, as spreadsheets read it', () => {
  const rows = [{ startedAt: '2027-01-02T12:34:46.999Z', endedAt: null, seat: 1 }];
  expect(csvOf(rows, ['startedAt', 'endedAt', 'seat'], 'da')).toBe(
    '\ufeffstartedAt;endedAt;seat;startedAtUtc;endedAtUtc\r\n2027-01-02T12:34:46.999Z;;1;2027-01-02 12:34:46;\r\n',
  );
});
