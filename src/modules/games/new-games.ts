import { Injectable } from '@nestjs/common';
import { isUniqueViolation } from '../../database/errors.js';
import type { Caller } from '../../http/caller.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { problem } from '../../http/problem.js';
import type { GameClub, Member } from '../../projections/game-club.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import { STANDARD } from '../editions/edition-store.service.js';
import { QuotaService } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import type { NewGameDto } from './dto/new-game.dto.js';
import { GameAccessService, type Sender } from '../auth/game-access.service.js';
import { GameLoaderService } from './game-loader.service.js';
import { checkNewName } from './names.js';
import { GameCreationService, type OpenedGame, type Ties } from './game-creation.service.js';
import { RematchLinks } from './rematch-links.js';

/** Creates the games that callers ask for, within their quota. */
@Injectable()
export class NewGames {
  constructor(
    private readonly access: GameAccessService,
    private readonly loader: GameLoaderService,
    private readonly opener: GameCreationService,
    private readonly rematches: RematchLinks,
    private readonly quotas: QuotaService,
    private readonly workload: WorkloadService,
  ) {}

  create(caller: Caller, options: NewGameDto, key: RequestKey | null, club?: GameClub): Promise<OpenedGame> {
    if (options.name) checkNewName(options.name);
    return this.open(caller, options, key, { club });
  }

  async rematch(caller: Caller, sender: Sender, key: RequestKey | null): Promise<OpenedGame> {
    const game = await this.loader.current(sender.game.state.id);
    await this.access.confirm(sender, game);
    const { id, ending, setup, version } = game.state;
    if (!ending) throw problem('game-not-over', GAME_TEXTS.notOver, { members: { version } });
    await this.checkNoRematch(id);
    const { chanceScheme: _scheme, eventLimit: _limit, ...options } = setup;
    const club = game.club && { ...game.club, members: new Map<string, Member>() };
    try {
      return await this.open(caller, options, key, { previous: game.state, club });
    } catch (error) {
      if (isUniqueViolation(error)) await this.checkNoRematch(id);
      throw error;
    }
  }

  private async checkNoRematch(id: string): Promise<void> {
    const rematch = await this.rematches.after(id);
    if (rematch) throw problem('rematch-exists', GAME_TEXTS.rematchExists, { members: { rematch } });
  }

  private open(caller: Caller, options: NewGameDto, key: RequestKey | null, ties: Ties): Promise<OpenedGame> {
    const create = (): Promise<OpenedGame> =>
      this.quotas.openGame(caller.address, () => this.opener.create(options, caller, key, ties));
    // Another edition may be large, and have to be read from the database.
    return (options.edition ?? STANDARD) === STANDARD ? create() : this.workload.step(caller, create);
  }
}
