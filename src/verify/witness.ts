import { fold, type Board, type GameEvent, type Language, type Text } from '../domain/index.js';
import type { LoggedEvent } from '../log/logged-event.js';
import { SCENES } from '../wording/audit/scenes.js';
import { sentenceFor } from '../wording/index.js';
import { harmless, type Finding } from './checks/check.js';
import type { RecordedCommand } from './checks/refereeing.js';

const LONGEST_NAME = 80;

interface Turn {
  from: number;
  round: number;
  seat: number | null;
}

/** Says in a player's words where a check failed: in which round and whose turn, and what the log says there. */
export class Witness {
  private readonly names = new Map<number | null, string>();
  private readonly turns: Turn[] = [{ from: 0, round: 0, seat: null }];

  constructor(
    private readonly board: () => Board | null,
    private readonly command: () => RecordedCommand,
  ) {}

  take({ type, data }: LoggedEvent, from: number): void {
    if (type === 'player-joined') this.names.set(data.seat, harmless(data.name, LONGEST_NAME));
    if (type === 'turn-started' || type === 'turn-missed')
      this.turns.push({ from, round: data.round, seat: data.seat });
    if (type === 'command-undone') {
      const turn = this.turnAt(from);
      const { round = turn.round, turnSeat: seat = turn.seat } = data.restored;
      this.turns.push({ from, round, seat });
    }
  }

  /** Must be asked at once, while the referee has the command at fault. */
  explain({ due, ...finding }: Finding): Finding {
    const { status, version = 0, detail } = finding;
    if (status !== 'failed' || !detail || version <= 1) return finding;
    const { round, seat } = this.turnAt(version);
    const name = this.names.get(seat);
    const inWords = (language: Language): string => {
      const [logged, lawful] = this.sentences(version, due, language);
      const parts: (Text | undefined)[] = [
        name === undefined ? SCENES.beforePlay : SCENES.turn(round, name),
        logged === undefined ? undefined : SCENES.logged(logged),
        lawful === undefined || lawful === logged ? undefined : SCENES.lawful(lawful),
        detail,
      ];
      return parts.flatMap((part) => part?.[language] ?? []).join(' ');
    };
    return { ...finding, detail: { en: inWords('en'), da: inWords('da') } };
  }

  private turnAt(version: number): Turn {
    return this.turns.findLast(({ from }) => from <= version) as Turn;
  }

  /** Of the recorded event and the due one. There are none once the referee has lost track of the game. */
  private sentences(version: number, due: GameEvent | undefined, language: Language): (string | undefined)[] {
    const [board, { before, events }] = [this.board(), this.command()];
    if (!board || !before) return [];
    const [first] = events;
    const command = first?.type === 'command-accepted' ? first.data.command : undefined;
    const place = version - before.version - 1;
    return [events[place], due].map((event) => {
      try {
        const text = event && sentenceFor(event, fold(before, events.slice(0, place)), board, language, command).text;
        return text && harmless(text);
      } catch {
        // It names a square, a share or a card that the edition does not have.
        return undefined;
      }
    });
  }
}
