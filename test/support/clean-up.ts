// Loaded before each suite, so that the hook covers all its files and not only the first that imports this.
const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** Runs after the test, the last one first. */
export function later(cleanUp) {
  cleanUps.push(cleanUp);
}
