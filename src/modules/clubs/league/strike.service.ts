import { Injectable } from '@nestjs/common';
import { ClockService } from '../../../database/clock.service.js';
import { problem } from '../../../http/problem.js';
import { resultOf } from '../../../league/result.js';
import { uuidIn } from '../../../log/uuid.js';
import { CLUB_TEXTS } from '../../../wording/service/clubs.js';
import { GameLoaderService } from '../../games/game-loader.service.js';
import { registerStrike } from '../../games/register-notes.js';
import { ClubChangeService, type ClubRequest } from '../club-change.service.js';
import { LeagueRepository } from './league.repository.js';

/** Strikes a game from its club's tables for good, also if its end is undone and it ends anew. */
@Injectable()
export class StrikeService {
  constructor(
    private readonly leagues: LeagueRepository,
    private readonly loader: GameLoaderService,
    private readonly changes: ClubChangeService,
    private readonly clock: ClockService,
  ) {}

  /** A second strike changes nothing. */
  async strike(request: ClubRequest, given: string): Promise<void> {
    const clubId = request.auth.club.id;
    const id = uuidIn(given);
    // Before the transaction, which takes the embedded database's only connection.
    const game = id && (await this.loader.club(id))?.id === clubId ? await this.loader.current(id) : null;
    await this.changes.commit(request, async (transaction) => {
      if (game?.club?.struck) return {};
      const result = game?.club?.rated && resultOf(game.state);
      if (!game || !result) throw problem('result-not-found', CLUB_TEXTS.noResult);
      const { id: gameId, version, at } = game.state;
      const entry = registerStrike({ version, at: this.clock.after(at) });
      await this.leagues.strike(transaction, { clubId, gameId, place: result.place }, entry);
      return {};
    });
  }
}
