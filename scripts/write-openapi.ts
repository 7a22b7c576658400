// Writes the contract that the source states, with the examples that a tour of a service of its own gives.
//   npm run openapi [FILE]   openapi.yaml by default
import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { buildContract } from '../src/openapi/document.js';
import { CONTRACT_FILE } from '../src/openapi/serve.js';
import { addExamples } from '../test/e2e/contract/examples.js';
import { Recorder, seedChance, stopClock, type Exchange } from '../test/e2e/contract/recorder.js';
import { takeTour, TOUR_SETTINGS } from '../test/e2e/contract/tour.js';
import { Contract } from '../test/support/contract.js';
import '../test/support/quick-wasm.js';
import { Api } from '../test/support/service.js';

const HEADING = '# Written by `npm run openapi`. Do not edit.\n';
const STYLE = { aliasDuplicateObjects: false, lineWidth: 0, blockQuote: 'literal', version: '1.1' } as const;

function breachesOf(contract: Contract, exchanges: Exchange[]): string[] {
  return exchanges.flatMap((answer) => {
    const breach = contract.breach(answer.method, answer.path, answer);
    return breach === null ? [] : `${answer.method} ${answer.path} answered ${answer.status}: ${breach}`;
  });
}

stopClock();
const api = await new Api(TOUR_SETTINGS).start();
try {
  const client = new Recorder(api);
  seedChance();
  await takeTour(client);
  const document = buildContract(api.service.app);
  addExamples(document, client.exchanges);
  writeFileSync(process.argv[2] ?? CONTRACT_FILE, HEADING + stringify(document, STYLE));

  for (const breach of breachesOf(new Contract(document), client.exchanges)) {
    console.error(`Outside the contract: ${breach}`);
    process.exitCode = 1;
  }
} finally {
  await api.service.stop();
  await api.database.drop();
}
