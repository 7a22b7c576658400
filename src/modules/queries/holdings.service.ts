import { Injectable } from '@nestjs/common';
import type { Game } from '../../domain/index.js';
import { byPlace, type Page } from '../../http/paging.js';
import type { Projection } from '../../projections/projection.js';
import { standings, type StandingRow } from '../../projections/standings.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { withName, type GameToShow } from '../games/shown-names.js';
import type { HoldingsQuery } from './dto/holdings.dto.js';
import { GameRowsRepository } from './game-rows.repository.js';

@Injectable()
export class HoldingsService {
  constructor(
    private readonly rows: GameRowsRepository,
    private readonly loader: GameLoaderService,
  ) {}

  /** The present comes from the table and the past from the log, by the very function that fills the table. */
  async list<Row extends object>(projection: Projection<Row>, game: Game, query: HoldingsQuery): Promise<Page<Row>> {
    const rows =
      query.at === undefined && query.atTime === undefined
        ? await this.rows.holdings(projection, game.state.id)
        : projection.rows(await this.loader.asOf(game, query));
    return byPlace(rows.sort(projection.compare), query);
  }

  async standings(game: GameToShow, query: HoldingsQuery): Promise<Page<StandingRow>> {
    const { items, next } = await this.list(standings, game, query);
    return { items: items.map((row) => withName(game.club, row)), next };
  }
}
