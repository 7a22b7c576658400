// Jest compiles nothing for a worker thread. So a service in a test's own process runs its threads from a build.
function mockInBuild(url) {
  const { pathToFileURL } = jest.requireActual('node:url');
  const { packagePath } = jest.requireActual('../../src/config/package-root.js');
  const folders = [packagePath('src'), jest.requireActual('./processes.js').aBuild()];
  const [source, build] = folders.map((folder) => pathToFileURL(folder).href);
  return url.replace(source, build).replace(/\.ts$/, '.js');
}

jest.mock('piscina', () => {
  const actual = jest.requireActual('piscina');
  class Piscina extends actual.Piscina {
    constructor(options) {
      super({ ...options, filename: mockInBuild(options.filename) });
    }
  }
  return { ...actual, Piscina };
});

jest.mock('node:worker_threads', () => {
  const actual = jest.requireActual('node:worker_threads');
  class Worker extends actual.Worker {
    constructor(file, options) {
      super(file instanceof URL ? new URL(mockInBuild(file.href)) : file, options);
    }
  }
  return { ...actual, Worker };
});
