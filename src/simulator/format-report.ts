import type { Report, Score } from './simulate.js';
import { winInterval } from './win-rate.js';

type Cell = string | number;

/** The first column is flush left, and the figures flush right. */
function table(head: string[], rows: Cell[][]): string {
  const lines = [head, ...rows].map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines.map((line) => line.map(padded).join('  ')).join('\n');
}

function ratio(part: number, whole: number, decimals = 0): string {
  return whole === 0 ? '-' : (part / whole).toFixed(decimals);
}

function percent(part: number, whole: number): string {
  return whole === 0 ? '-' : `${ratio(100 * part, whole, 1)}%`;
}

function scoreTable(title: string, scores: Record<string, Score>): string {
  const rows = Object.entries(scores).map(([name, score]) => {
    const { played, wins, wealth } = score;
    const interval = winInterval(score).map((bound) => percent(bound, 1));
    return [name, played, percent(wins, played), ratio(wealth, played), interval.join(' to ')];
  });
  return table([title, 'played', 'won', 'mean wealth', 'won, 95% interval'], rows);
}

function gamesTable(title: string, counts: Record<string, number>, games: number): string {
  return table(
    [title, 'games', 'of all'],
    Object.entries(counts).map(([name, count]) => [name, count, percent(count, games)]),
  );
}

function usageTables({ games, squares, deeds, shares, cards }: Report['usage']): string[] {
  if (games === 0) return [];
  const each = (count: number): string => ratio(count, games, 2);
  return [
    `Use in a mean game, over ${games} games. Return is income over the money spent.`,
    table(
      ['square', 'landings', 'kr. a landing'],
      squares.map(({ square, landings, net }) => [square, each(landings), ratio(net, landings)]),
    ),
    table(
      ['deed', 'bought', 'built', 'rent', 'return'],
      deeds.map(({ square, bought, built, spent, rent }) => [
        square,
        each(bought),
        each(built),
        ratio(rent, games),
        percent(rent, spent),
      ]),
    ),
    table(
      ['share', 'bought', 'granted', 'dividends', 'return'],
      shares.map(({ share, bought, granted, spent, dividends }) => [
        share,
        each(bought),
        each(granted),
        ratio(dividends, games),
        percent(dividends, spent),
      ]),
    ),
    table(
      ['card', 'drawn', 'kr. a draw'],
      cards.map(({ card, drawn, net }) => [card, each(drawn), ratio(net, drawn)]),
    ),
  ];
}

export function formatReport(report: Report): string {
  const { games, failures, rounds, commands, events } = report;
  return [
    `${games} games played to the end, ${failures.length} failed.\n` +
      `A mean game: ${ratio(rounds, games, 1)} rounds, ${ratio(commands, games)} commands, ${ratio(events, games)} events.`,
    scoreTable('seat', report.seats),
    scoreTable('bot', report.bots),
    gamesTable('ended by', report.endings, games),
    gamesTable('at least one', report.incidents, games),
    ...usageTables(report.usage),
  ].join('\n\n');
}
