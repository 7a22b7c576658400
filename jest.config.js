import { availableParallelism } from 'node:os';

// Jest's own ESM mode cannot load Fastify's plugins, so swc turns our source and these ESM packages into CommonJS.
const esmPackages = [
  '@nestjs/',
  '@exodus/bytes/',
  'path-to-regexp/',
  'content-disposition/',
  'cookie/',
  'p-limit/',
  'yocto-queue/',
  'request-filtering-agent/',
  '@fastify/middie/',
  '@prisma/client/runtime/.*\\.mjs$',
];

const swc = {
  swcrc: false,
  module: { type: 'commonjs' },
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

/** A folder of test/e2e runs as one suite, unless a file is named on the command line. */
const namesFile = process.argv.some((argument) => argument.includes('.test'));

export default {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: namesFile
    ? ['<rootDir>/test/**/*.test.ts']
    : ['<rootDir>/test/{unit,releases,tooling}/**/*.test.ts', '<rootDir>/test/e2e/*/suite.ts'],
  // Jest would leave a core idle. A worker with an embedded database takes about 1 GB.
  maxWorkers: Math.min(4, availableParallelism()),
  setupFiles: ['<rootDir>/test/support/quick-wasm.ts'],
  setupFilesAfterEnv: [
    '<rootDir>/test/support/same-dice.ts',
    '<rootDir>/test/support/built-threads.ts',
    '<rootDir>/test/support/clean-up.ts',
  ],
  // A global is slow to look up in Jest's sandbox, and these are in every hot loop.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Math', 'Number', 'Object', 'Reflect', 'RegExp', 'String', 'Uint8Array'],
  testTimeout: 120_000,
  // Nest tells modules apart by ids from `uid`. Those would repeat, since each test starts `Math.random` over.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^uid$': 'uid/secure' },
  transform: { '\\.(ts|js|mjs)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${esmPackages.join('|')})).*/node_modules/`],
};
