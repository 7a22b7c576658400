// Which folder of src may import which: `npm run lint:imports`. Imports of types count too.

/** In each list, a folder may import only those before it. So there is no cycle between folders. */
const ORDER = {
  src: [
    'generated',
    'domain',
    'wording',
    'json',
    'log',
    'league',
    'verify',
    'statement',
    'analysis',
    'bots',
    'simulator',
    'engine',
    'client',
    'common',
    'config',
    'database',
    'observability',
    'backup',
    'event-store',
    'projections',
    'http',
    'modules',
    'openapi',
    'cli',
  ],
  'src/domain': ['edition', 'model', 'rules', 'effects', 'engine'],
  'src/modules': [
    'limits',
    'outbox',
    'auth',
    'editions',
    'games',
    'commands',
    'queries',
    'analysis',
    'realtime',
    'audit',
    'register',
    'copies',
    'clubs',
    'scheduler',
    'admin',
    'health',
    'web',
  ],
};

/** The files that stand in src itself: main.ts and the app. */
const APP = '^src/[^/]+$';
const folders = (...names) => `^src/(${names.join('|')})/`;
const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** A folder that is not listed comes last, so no other may import it. */
function inOrder([parent, names]) {
  const from = (name) => `^${parent}/${name}/`;
  const comment = `A folder of ${parent} imports only those before it in ORDER, in .dependency-cruiser.js.`;
  const onlyBefore = (source, allowed) =>
    rule('one-way', comment, source, { path: from('[^/]+'), pathNot: allowed.map(from) });
  return [
    ...names.map((name, place) => onlyBefore({ path: from(name) }, names.slice(0, place + 1))),
    onlyBefore({ path: from('([^/]+)'), pathNot: names.map(from) }, [...names, '$1']),
  ];
}

export default {
  forbidden: [
    rule('no-cycle', 'No file imports itself by way of others.', {}, { circular: true }),
    { ...rule('no-folder-cycle', 'Nor does a folder, at any depth.', {}, { circular: true }), scope: 'folder' },
    ...Object.entries(ORDER).flatMap(inOrder),
    rule(
      'not-found',
      'An import that is not found would pass every other rule.',
      {},
      { couldNotResolve: true, pathNot: '^finans/client$' },
    ),
    rule('app-on-top', 'Only the command line starts the app.', { pathNot: [APP, folders('cli')] }, { path: APP }),
    rule(
      'openapi',
      'Only the app imports openapi.',
      { pathNot: [APP, folders('openapi')] },
      { path: folders('openapi') },
    ),
    rule(
      'pure-domain',
      'The domain imports nothing outside itself.',
      { path: folders('domain') },
      { pathNot: folders('domain') },
    ),
    rule(
      'domain-index',
      "The domain's index is for those outside it.",
      { path: '^src/domain/.+/' },
      { path: '^src/domain/index\\.ts$' },
    ),
    rule(
      'offline',
      'A log is read and verified with no Nest, DTO or database.',
      { path: folders('wording', 'json', 'log', 'league', 'verify', 'statement', 'bots', 'simulator', 'engine') },
      {
        path: [
          folders('generated'),
          'node_modules/(@nestjs|class-validator|class-transformer|@?fastify|@prisma|(@types/)?pg|@electric-sql)/',
        ],
      },
    ),
    rule(
      'http',
      'The HTTP plumbing knows no feature.',
      { path: folders('http') },
      { path: folders('modules', 'projections', 'backup', 'verify', 'bots', 'simulator') },
    ),
    rule(
      'event-store',
      'The event store knows nothing of Finans or Nest.',
      { path: folders('event-store') },
      {
        path: ['^src/', 'node_modules/@nestjs/'],
        pathNot: folders('event-store', 'generated', 'common', 'database', 'log', 'json'),
      },
    ),
    rule(
      'client',
      'The client runs in browsers, with no server code.',
      { path: folders('client') },
      { pathNot: [folders('client'), '^src/generated/api\\.ts$', 'node_modules/(openapi-fetch|eventsource-parser)/'] },
    ),
    rule(
      'engine',
      'The engine runs in browsers. test/unit/engine/bundle.test.ts checks what it reaches by way of other folders.',
      { path: folders('engine') },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'web',
      'The web app knows the service only through finans/client.',
      { path: '^web/' },
      { path: '^(src|dist)/', pathNot: '^dist/client/index\\.' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: ['node_modules', '^src/generated/', '^dist/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
    skipAnalysisNotInRules: true,
  },
};
