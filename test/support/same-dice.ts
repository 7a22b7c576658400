// A service in a test's own process throws the same dice in every run, and its bots make the same choices.
import { seededRandom } from '../../src/simulator/seeded.js';

jest.mock('../../src/log/seeds.js', () => {
  const { hash } = jest.requireActual('node:crypto');
  let games = 0;
  return {
    ...jest.requireActual('../../src/log/seeds.js'),
    newSeed: () => hash('sha256', `test game ${games++}`),
    startOver: () => void (games = 0),
  };
});

const reseed = () => void (Math.random = seededRandom(1));
reseed();
beforeEach(reseed);
