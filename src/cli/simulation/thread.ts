import { workerData } from 'piscina';
import { seedPlayer, type PlainPlan } from './seed-player.js';

export default await seedPlayer(workerData as PlainPlan);
