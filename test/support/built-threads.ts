// Jest compiles nothing for a worker thread. So a service in a test's own process runs its threads from a build.
jest.mock('piscina', () => {
  const actual = jest.requireActual('piscina');
  class Piscina extends actual.Piscina {
    constructor(options) {
      const { pathToFileURL } = jest.requireActual('node:url');
      const { packagePath } = jest.requireActual('../../src/config/package-root.js');
      const folders = [packagePath('src'), jest.requireActual('./processes.js').aBuild()];
      const [source, build] = folders.map((folder) => pathToFileURL(folder).href);
      super({ ...options, filename: options.filename.replace(source, build).replace(/\.ts$/, '.js') });
    }
  }
  return { ...actual, Piscina };
});
