import { runTogether } from '../../support/suite.js';

runTogether(__dirname);
