import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { csvOf, sendCsv } from '../../http/csv.js';
import { AcceptedFormat, type Format } from '../../http/format.js';
import { Operation, type ValueOf } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import { balances, type BalanceRow } from '../../projections/balances.js';
import { bonds, type BondRow } from '../../projections/bonds.js';
import { deeds, type DeedRow } from '../../projections/deeds.js';
import { deposits, type DepositRow } from '../../projections/deposits.js';
import { shares, type ShareRow } from '../../projections/shares.js';
import { standings } from '../../projections/standings.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';
import { HoldingsQuery, StandingsQuery } from './dto/holdings.dto.js';
import { HoldingsService } from './holdings.service.js';
import * as schemas from './queries.schemas.js';

@ApiTags('Queries')
@Controller('v1/games/:id')
export class HoldingsController {
  constructor(private readonly holdings: HoldingsService) {}

  @Get('balances')
  @Access('reader')
  @Operation({
    id: 'getBalances',
    summary: "Every account's balance; they add up to the bank's opening sum",
    answer: schemas.balancePage,
  })
  balances(@CurrentGame() game: LoadedGame, @Query() query: HoldingsQuery): Promise<Page<BalanceRow>> {
    return this.holdings.list(balances, game, query);
  }

  @Get('deeds')
  @Access('reader')
  @Operation({ id: 'getDeeds', summary: 'Every deed and its owner', answer: schemas.deedPage })
  deeds(@CurrentGame() game: LoadedGame, @Query() query: HoldingsQuery): Promise<Page<DeedRow>> {
    return this.holdings.list(deeds, game, query);
  }

  @Get('deposits')
  @Access('reader')
  @Operation({
    id: 'getDeposits',
    summary: 'Every deposit and the interest that it has earned',
    answer: schemas.depositPage,
  })
  deposits(@CurrentGame() game: LoadedGame, @Query() query: HoldingsQuery): Promise<Page<DepositRow>> {
    return this.holdings.list(deposits, game, query);
  }

  @Get('shares')
  @Access('reader')
  @Operation({ id: 'getShares', summary: 'Every share and its owner', answer: schemas.sharePage })
  shares(@CurrentGame() game: LoadedGame, @Query() query: HoldingsQuery): Promise<Page<ShareRow>> {
    return this.holdings.list(shares, game, query);
  }

  @Get('bonds')
  @Access('reader')
  @Operation({ id: 'getBonds', summary: 'Every bond and its owner', answer: schemas.bondPage })
  bonds(@CurrentGame() game: LoadedGame, @Query() query: HoldingsQuery): Promise<Page<BondRow>> {
    return this.holdings.list(bonds, game, query);
  }

  @Get('standings')
  @Access('reader')
  @Operation({
    id: 'getStandings',
    summary: 'The players by rank, with their wealth and its parts',
    answer: schemas.standingPage,
    texts: { 'text/csv': 'The standings for a spreadsheet, with the separator of the caller’s language.' },
    download: true,
  })
  async standings(
    @CurrentGame() game: LoadedGame,
    @Query() query: StandingsQuery,
    @AcceptedFormat() accepted: Format,
    @CurrentCaller() { language }: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const page = await this.holdings.standings(game, query);
    if ((query.format ?? accepted) === 'json') reply.send(page satisfies ValueOf<typeof schemas.standingPage>);
    else
      sendCsv(
        reply,
        `standings-${game.state.id}.csv`,
        csvOf(page.items, Object.keys(standings.table.columns), language),
      );
  }
}
