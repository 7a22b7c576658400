import { SEATS, type Language } from '../../domain/index.js';
import { csvOf } from '../../http/csv.js';
import type { Page } from '../../http/paging.js';
import type { GameSummary } from './game-list.repository.js';

const COLUMNS = [
  ...['id', 'name', 'access', 'status', 'chance', 'edition', 'origin', 'version', 'round'],
  ...['createdAt', 'startedAt', 'updatedAt', 'endedAt'],
  ...SEATS.flatMap((seat) => ['name', 'bot', 'rank', 'wealth'].map((column) => column + seat)),
  ...['next', 'createdAtUtc', 'startedAtUtc', 'updatedAtUtc', 'endedAtUtc'],
  ...['rated', 'struck', 'seats'],
];

/** A row for each game, with columns for each seat. The last row has the page's `next`. */
export function gameListCsv({ items, next }: Page<GameSummary>, language: Language): string {
  const rows = items.map((game, place) => {
    const seats = game.players.flatMap((player) =>
      Object.entries(player).map(([column, value]): [string, unknown] => [column + player.seat, value]),
    );
    return { ...game, ...Object.fromEntries(seats), next: place === items.length - 1 ? next : null };
  });
  return csvOf(rows, COLUMNS, language);
}
