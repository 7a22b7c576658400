import type { Language, Text } from '../../domain/index.js';
import type { SignedCheckpoint } from '../../log/register/checkpoint.js';
import { idHash } from '../../log/register/entry.js';
import { unverifiable, type Finding } from '../../verify/checks/check.js';
import type { Trust } from '../../verify/checks/receipt.js';
import { noteOn, type AuditNote } from '../../verify/notes.js';
import { leagueNotes } from '../../verify/survey/league-notes.js';
import {
  isFailure,
  ofRegistered,
  surveyOf,
  unexamined,
  type GameResult,
  type RegisterReport,
  type Survey,
} from '../../verify/survey/outcomes.js';
import { RegisterCopy, RegisterFault, type RegisteredGame } from '../../verify/survey/register-copy.js';
import { renamings, type ShownLeague } from '../../verify/survey/shown-league.js';
import { checkTables, isPinned, mayCount, type ClubGame } from '../../verify/survey/table-check.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { TABLE_TEXTS } from '../../wording/audit/table.js';
import { Unreadable, UnreadableGame } from '../inputs.js';
import type { Examiners } from './examiners.js';
import type { Progress } from './progress.js';

/** A few hundred bytes of each game stay in memory until the report. */
export const MAX_GAMES = 1_000_000;

const TABLE_ATTEMPTS = 5;

export interface Run {
  trust: Trust;
  language: Language;
  since: SignedCheckpoint[];
  /** What the earlier audit saved of a club's league. */
  earlierLeague: ShownLeague | null;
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
  /** Likewise, its club's league. */
  readonly earlierLeague?: ShownLeague | null;
  /** The ids of the games that it shows, whatever the register says. */
  readonly listed: string[];
  /** The ids of the games that it shows now, if those can have changed. */
  list?(): Promise<string[]>;
  checkpoint(): Promise<SignedCheckpoint>;
  entries(from: number, to: number): AsyncIterable<unknown>;
  game(id: string, registered: RegisteredGame, judge: Judge): Promise<GameResult>;
  /** Its club's league, read when the register had so many entries. Null if it has kept none. */
  league(asOf: number): Promise<ShownLeague | null>;
  /** Is called once all is judged, or with null if the register failed. `league` is null if that failed. */
  finish?(checkpoint: SignedCheckpoint | null, league: ShownLeague | null): Promise<void>;
}

export function checkRoomFor(games: number): void {
  if (games > MAX_GAMES) throw new Unreadable(`There are over ${MAX_GAMES} games. Verify a club at a time.`);
}

class RegisterAudit {
  readonly results = new Map<string, GameResult>();
  checkpoint!: SignedCheckpoint;
  league: ShownLeague | null = null;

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
    await this.settle(this.games());
  }

  /** A strike, a purge or a new name may come between two requests, so a difference counts only if it stays. */
  async checkTables(club: string, earlier: ShownLeague | null): Promise<Finding | undefined> {
    for (let attempt = 1; attempt <= TABLE_ATTEMPTS; attempt++) {
      const league = (this.league = await this.archive.league(this.copy.size));
      // A release that pinned no season saved no table.
      if (!league) return this.games().some(isPinned) ? unverifiable(undefined, TABLE_TEXTS.notSaved) : undefined;
      const changed = await this.catchUp();
      await this.settle(changed);
      const finding = checkTables({ club, games: this.judged(), league, earlier });
      const isQuiet = changed.every(({ closedAt }) => closedAt === undefined);
      if (finding.status !== 'failed' || (isQuiet && attempt > 1)) return finding;
    }
    return unverifiable(undefined, TABLE_TEXTS.unsettled);
  }

  judged(): ClubGame[] {
    return this.games().flatMap((registered) => {
      const result = this.results.get(registered.gameHash);
      return result ? { registered, result } : [];
    });
  }

  /** A game that is purged or hidden meanwhile looks missing or cut short, until the newer entries are read. */
  private async settle(games: RegisteredGame[]): Promise<void> {
    for (let due = games; due.length > 0;) {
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
      if (typeof descriptor !== 'number') {
        const isHidden = game.hidden && !this.archive.scope.withToken;
        return isHidden ? unexamined(game, 'hidden', SURVEY_TEXTS.hidden[language]) : missing(descriptor);
      }
      return ofRegistered(game, await examiners.examine({ descriptor, trust, pins: game.pins, language }), language);
    };
    return this.archive.game(game.id, game, judge).catch((error: unknown) => {
      if (error instanceof UnreadableGame) return unexamined(game, 'unreadable', error.message);
      throw error;
    });
  }
}

/** Those that the register gives, and no log. */
function notesOn(games: RegisteredGame[], { club }: Scope, language: Language): AuditNote[] {
  return games.flatMap((game) => [
    ...(game.struck ? [noteOn(game.id, 'struck', language)] : []),
    ...(club !== null && game.opened && mayCount(game) && !isPinned(game)
      ? [noteOn(game.id, 'not-pinned', language)]
      : []),
  ]);
}

/** Checks a register, then each of its games, and last a club's tables. If the register fails, nothing can be held to it. */
export async function surveyRegister(archive: Archive, run: Run): Promise<Survey> {
  const { scope, earlier } = archive;
  const { language } = run;
  const ownKeys = !run.trust.only;
  const trust = ownKeys ? { publicKeys: archive.publicKeys, only: true } : run.trust;
  const since = earlier ? [...run.since, earlier] : run.since;
  const earlierLeague = run.earlierLeague ?? archive.earlierLeague ?? null;
  const copy = new RegisterCopy(trust.publicKeys, since, scope.club && idHash(scope.club), archive.listed);
  const audit = new RegisterAudit(archive, copy, { ...run, trust });
  const report = (checks: RegisterReport['checks']): RegisterReport => {
    const { note, origin, size, root } = audit.checkpoint;
    return { checkpoint: note, origin, size, root, ownKeys, checks };
  };

  let table: Finding | undefined;
  try {
    await audit.complete();
    if (scope.club !== null) table = await audit.checkTables(scope.club, earlierLeague);
  } catch (error) {
    if (!(error instanceof RegisterFault)) throw error;
    await archive.finish?.(null, null);
    return surveyOf([], report([{ name: error.check, status: 'failed', detail: error.detail[language] }]), language);
  }
  const { league } = audit;
  await archive.finish?.(audit.checkpoint, table?.status === 'failed' ? null : league);

  const names = ['checkpoint', 'entries', ...(since.length > 0 ? (['since'] as const) : [])] as const;
  const checks: RegisterReport['checks'] = names.map((name) => ({ name, status: 'passed' }));
  if (table) checks.push({ name: 'table', status: table.status, detail: table.detail?.[language] });
  const renamed = earlierLeague && league ? renamings(earlierLeague, league, language) : [];
  const results = audit.judged().map(({ result }) => result);
  const ofLeague = league ? leagueNotes(audit.judged(), league, language) : [];
  const notes = [...notesOn(audit.games(), scope, language), ...ofLeague, ...renamed];
  return surveyOf(results, report(checks), language, notes);
}
