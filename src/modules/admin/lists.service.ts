import { Injectable } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import { ListingQuery } from '../../http/paging.dto.js';
import { DEFAULT_LISTING, pageOf, type Page } from '../../http/paging.js';
import { searchTerms, searchWords } from '../../projections/search-words.js';
import type { Club } from '../auth/club.js';
import { WorkloadService } from '../limits/workload.service.js';
import { GameListRepository, type GameSummary } from '../queries/game-list.repository.js';
import { AdminClubsQuery, AdminGamesQuery } from './dto/lists.dto.js';
import { LISTED_AT_ONCE, ListsRepository, type GameNamesRow, type Stretch } from './lists.repository.js';

export interface AdminGame extends GameSummary {
  hidden: boolean;
}

interface Listed {
  id: string;
  createdAt: string;
}

function cursorOf({ createdAt, id }: Listed): string {
  return `${Date.parse(createdAt)}_${id}`;
}

/** A search that has no words, such as one of punctuation, finds nothing. */
function hasWords(terms: string, words: readonly string[]): boolean {
  return words.length > 0 && words.every((word) => ` ${terms}`.includes(` ${word}`));
}

/** A private game has no stored terms. */
function termsOf({ name, players, terms, memberTerms }: GameNamesRow): string {
  return `${terms || searchTerms([name ?? '', ...players.map((player) => player.name)])} ${memberTerms ?? ''}`;
}

/** Lists every game and club, also those that are private or hidden. */
@Injectable()
export class ListsService {
  constructor(
    private readonly lists: ListsRepository,
    private readonly summaries: GameListRepository,
    private readonly workload: WorkloadService,
  ) {}

  async games(caller: Caller, query: AdminGamesQuery): Promise<Page<AdminGame>> {
    const { q, hidden, access, status, limit = DEFAULT_LISTING } = query;
    const words = searchWords(q ?? '');
    const matches = (game: GameNamesRow): boolean =>
      game.hidden === (hidden ?? game.hidden) &&
      game.access === (access ?? game.access) &&
      (status?.includes(game.status) ?? true) &&
      (q === undefined || hasWords(termsOf(game), words));
    const found = await this.scan(caller, query, (stretch) => this.lists.games(stretch, hidden === true), matches);
    const isHidden = new Map(found.items.map((game) => [game.id, game.hidden]));
    const { items, next } = await this.summaries.withIds([...isHidden.keys()], limit);
    return {
      items: items.map((game) => ({ ...game, hidden: isHidden.get(game.id) ?? false })),
      next: next ?? found.next,
    };
  }

  async clubs(caller: Caller, query: AdminClubsQuery): Promise<Page<Club>> {
    const { q, access } = query;
    const words = searchWords(q ?? '');
    const { items, next } = await this.scan(
      caller,
      query,
      (stretch) => this.lists.clubs(stretch, words),
      (club) =>
        club.access === (access ?? club.access) &&
        (q === undefined || (words.length > 0 && club.hasMember) || hasWords(searchTerms([club.name]), words)),
    );
    return { items: items.map(({ hasMember: _, ...club }) => club), next };
  }

  /** Reads on until the page is full. Each stretch waits for its turn. */
  private async scan<Row extends Listed>(
    caller: Caller,
    { from, to, after, limit = DEFAULT_LISTING }: Stretch & ListingQuery,
    read: (stretch: Stretch) => Promise<Row[]>,
    matches: (row: Row) => boolean,
  ): Promise<Page<Row>> {
    const found: Row[] = [];
    do {
      after = await this.workload.step(caller, async () => {
        const rows = await read({ from, to, after });
        found.push(...rows.filter(matches));
        const last = rows[LISTED_AT_ONCE - 1];
        return last && cursorOf(last);
      });
    } while (after !== undefined && found.length <= limit);
    return pageOf(found, limit, cursorOf);
  }
}
