import type { Language, Text } from '../../domain/index.js';
import type { SignedCheckpoint } from '../../log/register/checkpoint.js';
import { idHash } from '../../log/register/entry.js';
import type { Trust } from '../../verify/checks/receipt.js';
import {
  isFailure,
  ofRegistered,
  surveyOf,
  unexamined,
  type GameResult,
  type Survey,
} from '../../verify/survey/outcomes.js';
import { RegisterCopy, RegisterFault, type RegisteredGame } from '../../verify/survey/register-copy.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { Unreadable, UnreadableGame } from '../inputs.js';
import type { Examiners } from './examiners.js';
import type { Progress } from './progress.js';

/** A few hundred bytes of each game stay in memory until the report. */
export const MAX_GAMES = 1_000_000;

export interface Run {
  trust: Trust;
  language: Language;
  since: SignedCheckpoint[];
  examiners: Examiners;
  progress: Progress;
}

/** Which games an audit is of. */
export interface Scope {
  club: string | null;
  /** Whether the club's private games could be read. */
  withToken: boolean;
}

/** Judges a game by the descriptor of its export, or by the reason that there is none. */
export type Judge = (found: number | Text) => Promise<GameResult>;

/** A register with its games: a server, or what was saved of one. */
export interface Archive {
  readonly scope: Scope;
  readonly publicKeys: string[];
  /** A checkpoint that it has given before, and must agree with. */
  readonly earlier?: SignedCheckpoint;
  /** The ids of the games that it shows, whatever the register says. */
  readonly listed: string[];
  /** The ids of the games that it shows now, if those can have changed. */
  list?(): Promise<string[]>;
  checkpoint(): Promise<SignedCheckpoint>;
  entries(from: number, to: number): AsyncIterable<unknown>;
  game(id: string, registered: RegisteredGame, judge: Judge): Promise<GameResult>;
  /** Is called once all is judged, or with null if the register failed. */
  finish?(checkpoint: SignedCheckpoint | null): Promise<void>;
}

export function checkRoomFor(games: number): void {
  if (games > MAX_GAMES) throw new Unreadable(`There are over ${MAX_GAMES} games. Verify a club at a time.`);
}

class RegisterAudit {
  readonly results = new Map<string, GameResult>();
  checkpoint!: SignedCheckpoint;

  constructor(
    private readonly archive: Archive,
    private readonly copy: RegisterCopy,
    private readonly run: Run,
  ) {}

  async complete(): Promise<void> {
    // A server that has just been upgraded may still be entering its games.
    let unregistered = Infinity;
    for (let before = NaN; unregistered > 0 && unregistered !== before;) {
      await this.catchUp();
      [before, unregistered] = [unregistered, this.games().filter(({ state }) => state === null).length];
    }
    // A game that is purged meanwhile looks missing or cut short, until the newer entries are read.
    for (let due = this.games(); due.length > 0;) {
      await this.identify(due);
      due = (await this.judgeAll(due)).some(isFailure) ? await this.catchUp() : [];
    }
  }

  games(): RegisteredGame[] {
    return [...this.copy.games.values()];
  }

  private async catchUp(): Promise<RegisteredGame[]> {
    this.checkpoint = await this.archive.checkpoint();
    return this.copy.extend(this.checkpoint, this.newEntries(this.checkpoint.size));
  }

  private async *newEntries(size: number): AsyncGenerator<unknown> {
    if (this.copy.size >= size) return;
    for await (const item of this.archive.entries(this.copy.size, size)) {
      yield item;
      checkRoomFor(this.copy.games.size);
      this.run.progress.show(SURVEY_TEXTS.entriesRead(this.copy.size, size));
    }
  }

  /** Only the list gives a private game's id, and the game may have been opened after the list was read. */
  private async identify(games: RegisteredGame[]): Promise<void> {
    const isUnknown = ({ id, state }: RegisteredGame): boolean => id === undefined && state !== 'purged';
    if (this.archive.scope.withToken && games.some(isUnknown)) this.copy.identify((await this.archive.list?.()) ?? []);
  }

  private async judgeAll(games: RegisteredGame[]): Promise<GameResult[]> {
    await this.run.examiners.each(games, async (game) => {
      this.results.set(game.gameHash, await this.judge(game));
      this.run.progress.show(SURVEY_TEXTS.gamesDone(this.results.size, this.copy.games.size));
    });
    return games.flatMap(({ gameHash }) => this.results.get(gameHash) ?? []);
  }

  private async judge(game: RegisteredGame): Promise<GameResult> {
    const { trust, language, examiners } = this.run;
    const missing = (reason: Text): GameResult => unexamined(game, 'missing', reason[language]);
    if (game.state === 'purged') return unexamined(game, 'purged');
    if (game.id === undefined) {
      return this.archive.scope.withToken ? missing(SURVEY_TEXTS.notInClub) : unexamined(game, 'private');
    }
    const judge: Judge = async (descriptor) => {
      if (typeof descriptor !== 'number') return missing(descriptor);
      return ofRegistered(game, await examiners.examine({ descriptor, trust, pins: game.pins, language }), language);
    };
    return this.archive.game(game.id, game, judge).catch((error: unknown) => {
      if (error instanceof UnreadableGame) return unexamined(game, 'unreadable', error.message);
      throw error;
    });
  }
}

/** Checks a register, and then each of its games. If the register fails, there is nothing to hold the games to. */
export async function surveyRegister(archive: Archive, run: Run): Promise<Survey> {
  const { scope, earlier } = archive;
  const ownKeys = !run.trust.only;
  const trust = ownKeys ? { publicKeys: archive.publicKeys, only: true } : run.trust;
  const since = earlier ? [...run.since, earlier] : run.since;
  const copy = new RegisterCopy(trust.publicKeys, since, scope.club && idHash(scope.club), archive.listed);
  const audit = new RegisterAudit(archive, copy, { ...run, trust });
  const fault = await audit.complete().catch((error: unknown) => {
    if (error instanceof RegisterFault) return error;
    throw error;
  });

  await archive.finish?.(fault ? null : audit.checkpoint);

  const { note, origin, size, root } = audit.checkpoint;
  const names = ['checkpoint', 'entries', ...(since.length > 0 ? (['since'] as const) : [])] as const;
  const checks = fault
    ? [{ name: fault.check, status: 'failed' as const, detail: fault.detail[run.language] }]
    : names.map((name) => ({ name, status: 'passed' as const }));
  const results = fault ? [] : audit.games().flatMap(({ gameHash }) => audit.results.get(gameHash) ?? []);
  return surveyOf(results, { checkpoint: note, origin, size, root, ownKeys, checks });
}
