import { Injectable } from '@nestjs/common';
import type { GameEvent, GameState, Language } from '../../domain/index.js';
import { choicesFor, type You } from './choices.js';
import { withNames, type GameToShow } from './shown-names.js';
import { TurnCache } from './turn-cache.js';
import { gameView } from './views.js';

/** An object's JSON without its braces, so that it can be joined with other members. */
export function membersJson(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

/** A game at one version, and the JSON that has been written of it. */
export class Rendering {
  private readonly parts = new Map<string, unknown>();

  constructor(readonly game: GameToShow) {}

  /** `key` must name all that the part depends on, beside the game. */
  once<Part>(key: string, render: () => Part): Part {
    if (!this.parts.has(key)) this.parts.set(key, render());
    return this.parts.get(key) as Part;
  }

  view(language: Language, rematch: string | null = null): string {
    return this.once(`view ${language} ${rematch}`, () => JSON.stringify(gameView(this.game, language, rematch)));
  }

  /** The members `actions` and `controls`. */
  choices(language: Language, you: You, seat: number | undefined, undoable: GameEvent[]): string {
    return this.once(`choices ${language} ${you.role} ${you.seat} ${seat}`, () =>
      membersJson(choicesFor(withNames(this.game), language, you, seat, undoable)),
    );
  }
}

/** Lets a command's answer and its screens share what they have in common. */
@Injectable()
export class Renderings {
  private readonly cache = new TurnCache<GameState, Rendering>();

  of(game: GameToShow): Rendering {
    const known = this.cache.get(game.state);
    return known && known.game.club === game.club ? known : this.cache.keep(game.state, new Rendering(game));
  }
}
