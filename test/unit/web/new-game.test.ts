import { keepEdition, ownEditions, uploadNumber } from '../../../web/src/own-editions.js';
import { canBeStalled, PACES, USUAL_PACE } from '../../../web/src/paces.js';

it('minutes are offered only at a pace that has time banks, which is up to 900 seconds', () => {
  const paces = PACES.map(([seconds]) => seconds);
  expect(paces.filter(canBeStalled)).toEqual(['3600', '86400', '259200', '']);
  expect(paces.filter((pace) => !canBeStalled(pace))).toContain(USUAL_PACE);
});

it('uploads of one name are numbered in order, and the same content again keeps its number and note', () => {
  const edition = (hash: string, name: string) => ({ id: hash, hash, name: { en: name, da: name } });
  const [first, other, second] = [edition('a', 'Mine'), edition('b', 'Other'), edition('c', 'Mine')];
  keepEdition(first, 'as printed');
  for (const upload of [other, second, first]) keepEdition(upload);
  expect([first, other, second, edition('d', 'Mine')].map(uploadNumber)).toEqual([1, 0, 2, 0]);
  expect(ownEditions().at(-1)?.remark).toBe('as printed');
});
