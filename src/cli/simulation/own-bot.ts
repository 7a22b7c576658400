import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Edition, Game, PostedCommand } from '../../domain/index.js';
import { Engine } from '../../engine/engine.js';
import { isLoggedCommand } from '../../log/schemas/commands.js';
import type { You } from '../../modules/auth/token.js';
import { choicesFor, type ActionView } from '../../modules/games/choices.js';
import { gameView, type GameView } from '../../modules/games/views.js';

const LONGEST_THOUGHT_SECONDS = 60;

/** What a bot's module gets for each decision, as the service would have answered. */
export interface Situation {
  game: GameView;
  actions: ActionView[];
  you: You;
  edition: Edition;
  engine: Engine;
}

type Decider = (situation: Situation) => unknown;

/** With the first place in the stack, which is in the bot's own code. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const place = /^\s+(at .*)$/m.exec(error.stack ?? '')?.[1];
  return `${error.name}: ${error.message}${place && !place.includes('node:') ? `, ${place}` : ''}`;
}

async function inTime(answer: unknown): Promise<unknown> {
  if (!(answer instanceof Promise)) return answer;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_resolve, reject) => {
    const error = new Error(`No answer came in ${LONGEST_THOUGHT_SECONDS} seconds`);
    timer = setTimeout(() => reject(error), LONGEST_THOUGHT_SECONDS * 1000);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

function asSent<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value) ?? 'null') as Value;
}

/** A simulated game's id and its commitment would each tell the seed, which is a small number. */
function engineAt({ state, board }: Game): Engine {
  return new Engine({ state: { ...state, id: 'simulation', seedCommitment: null }, board }, 'en');
}

/** A user's module in a seat of the simulator. Only copies pass between them, as over HTTP. */
export class OwnBot {
  private readonly editions = new WeakMap<Edition, Edition>();

  private constructor(
    private readonly file: string,
    private readonly decider: Decider,
  ) {}

  static async load(file: string): Promise<OwnBot> {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`there is no file ${resolve(file)}`);
    // Standard output is the report's.
    globalThis.console = new Console(process.stderr);
    const exports = (await import(pathToFileURL(file).href).catch((error: unknown) => {
      throw new Error(`cannot load ${file}: ${causeOf(error)}`);
    })) as { default?: unknown };
    if (typeof exports.default === 'function') return new OwnBot(file, exports.default as Decider);
    throw new Error(`${file} must have a function as its default export: ({ game, actions }) => command`);
  }

  /** Throws if the bot does, or if the service would not have put its answer to the referee. */
  async command(game: Game, seat: number): Promise<PostedCommand> {
    const { version } = game.state;
    const failure = (what: string): Error => new Error(`${this.file} in seat ${seat}, at version ${version}, ${what}`);
    const situation = this.situation(game, seat);
    let answer: unknown;
    try {
      answer = asSent(await inTime(this.decider(situation)));
    } catch (error) {
      throw failure(`threw ${causeOf(error)}`);
    }
    const { expectedVersion = version, ...command } = Object(answer) as ActionView['command'];
    if (!isLoggedCommand(command)) {
      throw failure(
        `returned ${JSON.stringify(answer).slice(0, 200)}, which is no command. Return an action's command`,
      );
    }
    if (expectedVersion !== version) throw failure(`returned a command for version ${expectedVersion}: stale-version`);
    return command;
  }

  private situation(game: Game, seat: number): Situation {
    const you: You = { role: 'seat', seat };
    const edition = this.editions.get(game.board.edition) ?? asSent(game.board.edition);
    this.editions.set(game.board.edition, edition);
    const sent = asSent({ game: gameView(game, 'en'), actions: choicesFor(game, 'en', you).actions, you });
    const situation = { ...sent, edition, engine: engineAt(game) };
    // A bot that logs its argument, or sends it to another process, gets plain data and copies no game.
    return Object.defineProperty(situation, 'engine', { enumerable: false });
  }
}
