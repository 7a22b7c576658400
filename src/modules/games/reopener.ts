import { Injectable } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import type { Replayer } from '../../http/idempotency/idempotency.interceptor.js';
import { GameLoaderService } from './game-loader.service.js';
import type { KeptOpening, OpenedGame } from './game-creation.service.js';
import { gameView } from './views.js';

/** Answers the repeat of a request that opened a game. From the log, the game has today's fields whichever release opened it. */
@Injectable()
export class Reopener implements Replayer<KeptOpening> {
  constructor(private readonly loader: GameLoaderService) {}

  async replay({ game: { id, version }, ...tokens }: KeptOpening, { language }: Caller): Promise<OpenedGame> {
    const opened = await this.loader.asOf(await this.loader.current(id), { at: version });
    return { game: gameView(opened, language), ...tokens };
  }
}
