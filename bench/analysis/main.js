// npm run analysis. docs/internals/performance.md has the method.
import { Argument, program } from 'commander';
import { fit } from './fit.js';
import { MEASURES } from './measures.js';

const JOBS = { ...MEASURES, fit };
const count = (text) => (/^[1-9]\d*$/.test(text) ? Number(text) : program.error('Give a whole number above 0.'));

program
  .name('npm run analysis --')
  .addArgument(new Argument('[measures...]', 'all but fit by default').choices(Object.keys(JOBS)))
  .option('--games <count>', 'how many games, or mistakes, in place of the measure’s own', count)
  .option('--rollouts <count>', 'for each position of error and mistakes', count)
  .option('--seasons <count>', 'of gifts', count)
  .option('--bots <name>', 'who plays the games of calibration')
  .parse();

for (const name of program.args.length > 0 ? program.args : Object.keys(MEASURES)) {
  console.log([`${name}:`, ...(await JOBS[name](program.opts()))].join('\n  '));
}
