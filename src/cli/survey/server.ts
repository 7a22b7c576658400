import type { FileHandle } from 'node:fs/promises';
import { packageManifest } from '../../config/package-root.js';
import type { Text } from '../../domain/index.js';
import { MAX_PAGE } from '../../http/paging.js';
import { piecesInFile } from '../../json/file-pieces.js';
import { readCheckpoint, type SignedCheckpoint } from '../../log/register/checkpoint.js';
import { isUuid, uuidIn } from '../../log/uuid.js';
import { membersOf, type Fields } from '../../verify/checks/check.js';
import { isFailure, type GameResult } from '../../verify/survey/outcomes.js';
import type { RegisteredGame } from '../../verify/survey/register-copy.js';
import { shownLeagueIn, type ShownLeague } from '../../verify/survey/shown-league.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { spooled } from '../export-files.js';
import { keysInDocument, Unreadable, UnreadableGame } from '../inputs.js';
import { Journal } from './journal.js';
import { checkRoomFor, type Archive, type Judge, type Run, type Scope } from './register.js';
import { RequestFailed, Requests } from './requests.js';
import { parsedLine } from './saved-audit.js';
import { Saver } from './saver.js';

export interface ServerOptions {
  club?: string;
  token?: string;
  save?: string;
}

type Listing = Fields & { items: unknown[] };

/** People also give the address of the API, or of the register. */
function baseOf(address: string): URL {
  if (!URL.canParse(address)) throw new Unreadable(`${address} is not a URL.`);
  const { origin, pathname } = new URL(address);
  return new URL(`${origin}${pathname.replace(/\/(v1(\/register.*|\/)?)?$/, '')}/`);
}

function scopeOf(club: string | undefined, token: string | undefined): Scope {
  if (club === undefined) return { club: null, withToken: false };
  const id = uuidIn(club.trim());
  if (id === null) throw new Unreadable('--club must be the id of a club, which is a UUID.');
  if (token && !/^[!-~]+$/.test(token)) throw new Unreadable('--token must be a token of the club, and nothing more.');
  return { club: id, withToken: Boolean(token) };
}

/** A running service. Its answers are saved as they come, if there is a folder for them. */
export class Server implements Archive {
  readonly scope: Scope;
  publicKeys: string[] = [];
  listed: string[] = [];
  private keys: unknown[] = [];
  private readonly token?: string;
  private readonly requests: Requests;
  private readonly saver?: Saver;
  private readonly journal: Journal;
  private readonly release = packageManifest().version;

  private constructor(
    private readonly base: URL,
    { club, token, save }: ServerOptions,
    private readonly run: Run,
  ) {
    this.scope = scopeOf(club, token?.trim());
    this.token = this.scope.withToken ? token?.trim() : undefined;
    this.requests = new Requests(base, run.progress);
    this.saver = save === undefined ? undefined : new Saver(save);
    this.journal = this.saver ? new Journal(this.saver.path('journal')) : Journal.inCache([base, this.scope]);
  }

  static async at(address: string, options: ServerOptions, run: Run): Promise<Server> {
    const server = new Server(baseOf(address), options, run);
    await server.open();
    return server;
  }

  get earlier(): SignedCheckpoint | undefined {
    return this.saver?.earlier;
  }

  get earlierLeague(): ShownLeague | undefined {
    return this.saver?.earlierLeague ?? undefined;
  }

  async list(): Promise<string[]> {
    const ids = await this.all(this.listPath, ({ id }) => id);
    return ids.filter((id): id is string => typeof id === 'string' && isUuid(id)).reverse();
  }

  /** The tables come first, so that the list has every game that they count. */
  async league(asOf: number): Promise<ShownLeague> {
    const club = `v1/clubs/${this.scope.club}`;
    const seasons = await this.all(`${club}/seasons`, ({ season }) => season);
    const tables: unknown[] = [];
    for (const season of [null, ...seasons.filter((name) => typeof name === 'string')]) {
      const path = `${club}/table${season === null ? '' : `?${new URLSearchParams({ season })}`}`;
      const read = await this.all(path, (line, { through }) => ({ line, through }));
      tables.push({ season, through: read.at(-1)?.through, lines: read.map(({ line }) => line) });
    }
    const games = await this.all(this.listPath, ({ id, season, rated }) => ({ id, season, rated }));
    const members = await this.all(`${club}/members`, ({ id, name }) => ({ id, name }));
    return shownLeagueIn({ asOf, tables, games, members });
  }

  async checkpoint(): Promise<SignedCheckpoint> {
    const path = 'v1/register/checkpoint';
    return readCheckpoint((await this.requests.get(path)).toString()) ?? this.notFinans(path);
  }

  async *entries(from: number, to: number): AsyncGenerator<unknown> {
    let wanted = to - from;
    for await (const page of this.pages('v1/register/entries', from === 0 ? null : String(from - 1))) {
      const items = page.items.slice(0, wanted);
      await this.saver?.addEntries(items);
      yield* items;
      if ((wanted -= items.length) === 0) return;
    }
  }

  async game(id: string, registered: RegisteredGame, judge: Judge): Promise<GameResult> {
    const { trust, language } = this.run;
    const question = [this.release, language, trust, this.publicKeys, registered];
    const known = this.journal.find(question);
    if (known && (this.saver?.has(id) ?? true)) return known;

    const file = await this.download(id);
    if (!('fd' in file)) return judge(file);
    let result: GameResult;
    try {
      result = await judge(file.fd);
      await this.saver?.addGame(id, piecesInFile(file.fd), isFailure(result));
    } finally {
      await file.close();
    }
    if (!isFailure(result)) await this.journal.note(question, result);
    return result;
  }

  async finish(checkpoint: SignedCheckpoint | null, league: ShownLeague | null): Promise<void> {
    await (checkpoint ? this.saver?.finish(checkpoint, { items: this.keys }, league) : this.saver?.abandon());
    await this.journal.close();
  }

  private async open(): Promise<void> {
    this.keys = (await this.page('v1/keys', null)).items;
    this.publicKeys = keysInDocument({ items: this.keys });
    // Before any checkpoint, which must then have every game that is listed.
    this.listed = await this.list();
    await this.saver?.open(this.scope);
    const resumed = await this.journal.open();
    if (resumed > 0) this.run.progress.say(SURVEY_TEXTS.resuming(resumed));
  }

  private get listPath(): string {
    return this.scope.club ? `v1/clubs/${this.scope.club}/games` : 'v1/games';
  }

  /** The export, or else why the server refuses it. */
  private async download(id: string): Promise<FileHandle | Text> {
    try {
      return await this.requests.read(`v1/games/${id}/export`, this.token, spooled);
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      // Ends the run if the server is away, or the token has been replaced. Neither says anything about the game.
      if (this.token || !error.refusal) await this.requests.get(`${this.listPath}?limit=1`, this.token);
      if (!error.refusal) throw new UnreadableGame(error.message);
      return SURVEY_TEXTS.notServed(error.refusal);
    }
  }

  private async page(path: string, after: string | null, token?: string): Promise<Listing> {
    const query = new URLSearchParams({ limit: String(MAX_PAGE), ...(after !== null && { after }) });
    const answer = await this.requests.get(`${path}${path.includes('?') ? '&' : '?'}${query}`, token);
    const { items, ...rest } = membersOf(parsedLine(answer.toString()));
    return Array.isArray(items) && items.length <= MAX_PAGE ? { ...rest, items } : this.notFinans(path);
  }

  private async *pages(path: string, first: string | null, token?: string): AsyncGenerator<Listing> {
    for (let after = first; ;) {
      const page = await this.page(path, after, token);
      yield page;
      if (typeof page.next !== 'string' || page.items.length === 0) return;
      after = page.next;
    }
  }

  /** What is wanted of each item of one of the audit's own lists. */
  private async all<Kept>(path: string, keep: (item: Fields, page: Listing) => Kept): Promise<Kept[]> {
    const kept: Kept[] = [];
    for await (const page of this.pages(path, null, this.token)) {
      checkRoomFor(kept.push(...page.items.map((item) => keep(membersOf(item), page))));
    }
    return kept;
  }

  private notFinans(path: string): never {
    throw new Unreadable(`${new URL(path, this.base).href} does not answer as Finans does.`);
  }
}
