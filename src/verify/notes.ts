import { seatIn, type GameState, type Language } from '../domain/index.js';
import { isPseudonym } from '../league/pseudonyms.js';
import type { LoggedEvent } from '../log/logged-event.js';
import { NOTE_TEXTS } from '../wording/audit/notes.js';

// What is lawful, and still deserves a question from an auditor.

export type NoteKind = keyof typeof NOTE_TEXTS;
export const NOTE_KINDS = Object.keys(NOTE_TEXTS) as NoteKind[];

export interface AuditNote {
  kind: NoteKind;
  /** Null if it is about no game, or about one that only its hash names. */
  game: string | null;
  detail: string;
}

export function noteOn(game: string | undefined, kind: NoteKind, language: Language): AuditNote {
  return { kind, game: game ?? null, detail: NOTE_TEXTS[kind][language] };
}

const HOST_CONTROLS = ['remove-player', 'pause', 'stand-in', 'finish'];

function kindOf({ type, actor, data }: LoggedEvent): NoteKind | undefined {
  switch (type) {
    case 'seed-replaced':
      return 'reseeded';
    case 'organisers-token-used':
      return 'organisers-token';
    case 'player-away':
      return 'unattended';
    case 'time-given':
      // Any long restart puts off the open questions, and that alone changes no result.
      return data.endsAt === null ? undefined : 'time-given';
    case 'game-finished':
      return data.reason === 'event-limit' || data.reason === 'size-limit' ? 'cut-short' : undefined;
    case 'token-replaced':
      return actor === 'host' ? 'token-replaced' : undefined;
    case 'command-accepted':
      return actor === 'host' && HOST_CONTROLS.includes(data.command.type) ? 'host-control' : undefined;
    default:
      return undefined;
  }
}

/** Finds the notes that one log gives. */
export class NoteTaker {
  private readonly found = new Set<NoteKind | undefined>();
  private turn: number | null = null;
  private readonly hadTurn = new Set<number>();
  /** Those who have sent a command of their own since the start. */
  private readonly moved = new Set<number | null>();

  /** Those for whom the clock has rolled since their last command. Version 1 of the rules calls nobody away. */
  private readonly missed = new Set<number | null>();

  take(event: LoggedEvent): void {
    const { type, actor, data } = event;
    this.found.add(kindOf(event));
    if (type === 'turn-started') {
      if (this.turn !== null) this.hadTurn.add(this.turn);
      this.turn = data.seat;
    }
    if (type !== 'command-accepted' || this.turn === null) return;
    if (actor.startsWith('seat:')) {
      this.moved.add(seatIn(actor));
      this.missed.delete(seatIn(actor));
    } else if (actor === 'clock' && data.command.type === 'roll') {
      if (this.missed.has(this.turn)) this.found.add('unattended');
      this.missed.add(this.turn);
    }
  }

  /** `state` is the game at the end of the log. */
  kinds({ setup, status, players, draws }: GameState): NoteKind[] {
    const people = players.filter(({ bot }) => bot === null);
    const found = new Set(this.found);
    if (status === 'cancelled') found.add('cancelled');
    if (setup.chance === 'table') found.add('table-game');
    else {
      const without = people.filter(({ entropy }) => entropy === '');
      if (draws > 0 && without.length === people.length) found.add('no-entropy');
      else if (draws > 0 && without.some(({ name }) => isPseudonym(name))) found.add('some-entropy');
      if (people.some(({ seat }) => this.hadTurn.has(seat) && !this.moved.has(seat))) found.add('unattended');
    }
    return NOTE_KINDS.filter((kind) => found.has(kind));
  }
}
