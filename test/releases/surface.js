// What programs lean on besides the routes. The recorder and the tests look at it with the same code.

export const PROJECTION_TABLES = [
  'balances',
  'bonds',
  'deeds',
  'deposits',
  'game_list',
  'game_players',
  'ledger',
  'shares',
  'standings',
];

/** Gives rows with one `line` each, such as `deeds.built boolean not null`. */
export const COLUMNS_SQL = `
  SELECT format('%s.%s %s%s', table_name, column_name, data_type, CASE is_nullable WHEN 'NO' THEN ' not null' END) AS line
  FROM information_schema.columns
  WHERE table_schema = current_schema() AND table_name IN ('${PROJECTION_TABLES.join("', '")}')
  ORDER BY table_name, ordinal_position`;

/** Lines such as `verify <file>` and `verify --key <value>`. `help` gives what `finans …args --help` prints. */
export async function commandLine(help) {
  const top = await help([]);
  const flags = (text) =>
    [...text.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <| \[)?/gm)].flatMap(([, short, long, value = '']) =>
      [short, long].filter(Boolean).map((flag) => flag + { ' <': ' <value>', ' [': ' [value]', '': '' }[value]),
    );
  const commands = [...top.split('Commands:')[1].matchAll(/^ {2}([a-z-]+)(?: \[options\])?((?: [<[][\w.]+[>\]])*)/gm)];
  const lines = flags(top);
  for (const [, name, args] of commands.filter(([, name]) => name !== 'help')) {
    // A command that takes several values takes one.
    lines.push(name + args.replace(/[\w.]+/g, 'value'), ...flags(await help([name])).map((flag) => `${name} ${flag}`));
  }
  return lines;
}

/** The names of the environment variables that `loadConfig` looks at. */
export function settings(loadConfig) {
  const names = new Set();
  loadConfig(new Proxy({}, { get: (_, name) => void names.add(name) }));
  return [...names].sort();
}

/** Lines such as `finans_events_total counter` and `finans_commands_total{outcome}`, from the text of /metrics. */
export function metrics(text) {
  const types = [...text.matchAll(/^# TYPE (finans_.*)$/gm)].map(([, line]) => line);
  const labels = [...text.matchAll(/^(finans_\w+)\{(.*)\} /gm)].flatMap(([, name, pairs]) =>
    [...pairs.matchAll(/(\w+)="/g)].map(([, label]) => `${name}{${label}}`),
  );
  return [...new Set([...types, ...labels])].sort();
}

/** The exports of a module with their members, as TypeScript sees them: `Client`, `Client.get` and so on. */
export function exported(ts, file) {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es5.d.ts'] });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const members = target.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(target).getProperties() : [];
    const names = members.map(({ name }) => name).filter((name) => !name.startsWith('#'));
    return [symbol.name, ...names.map((name) => `${symbol.name}.${name}`)];
  });
}
