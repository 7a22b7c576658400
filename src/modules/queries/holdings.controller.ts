import { Controller, Get, Inject, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import { MomentQuery, validMoment } from '../games/dto/queries.js';
import { GameLoader } from '../games/game-loader.js';
import type { Database } from '../../database/database.js';
import { Field, queryNumber } from '../../http/fields.js';
import { MAX_PAGE, type Page } from '../../http/paging.js';
import { DATABASE } from '../../config/injection.js';
import { balances, type BalanceRow } from '../../projections/balances.js';
import { bonds, type BondRow } from '../../projections/bonds.js';
import { deeds, type DeedRow } from '../../projections/deeds.js';
import { deposits, type DepositRow } from '../../projections/deposits.js';
import type { Projection } from '../../projections/projection.js';
import { shares, type ShareRow } from '../../projections/shares.js';
import { standings, type StandingRow } from '../../projections/standings.js';

export class HoldingsQuery extends MomentQuery {
  @Field(queryNumber(1, MAX_PAGE), { optional: true, description: 'The most items to give. Default: all.' })
  limit?: number;

  @Field(queryNumber(0), { optional: true, description: 'The `next` of the page before.' })
  after?: number;
}

function Lists(id: string, summary: string, answer: string): MethodDecorator {
  return Operation({ id, tag: 'Queries', summary, token: 'reader', query: HoldingsQuery, answer });
}

@Controller('v1/games/:id')
export class HoldingsController {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly door: Doorkeeper,
    private readonly loader: GameLoader,
  ) {}

  @Get('balances')
  @Lists('getBalances', "Every account's balance; they add up to the bank's opening sum", 'BalancePage')
  balances(@Req() request: FastifyRequest): Promise<Page<BalanceRow>> {
    return this.list(balances, request);
  }

  @Get('deeds')
  @Lists('getDeeds', 'Every deed and its owner', 'DeedPage')
  deeds(@Req() request: FastifyRequest): Promise<Page<DeedRow>> {
    return this.list(deeds, request);
  }

  @Get('deposits')
  @Lists('getDeposits', 'Every deposit and the interest that it has earned', 'DepositPage')
  deposits(@Req() request: FastifyRequest): Promise<Page<DepositRow>> {
    return this.list(deposits, request);
  }

  @Get('shares')
  @Lists('getShares', 'Every share and its owner', 'SharePage')
  shares(@Req() request: FastifyRequest): Promise<Page<ShareRow>> {
    return this.list(shares, request);
  }

  @Get('bonds')
  @Lists('getBonds', 'Every bond and its owner', 'BondPage')
  bonds(@Req() request: FastifyRequest): Promise<Page<BondRow>> {
    return this.list(bonds, request);
  }

  @Get('standings')
  @Lists('getStandings', 'The players by rank, with their wealth and its parts', 'StandingPage')
  standings(@Req() request: FastifyRequest): Promise<Page<StandingRow>> {
    return this.list(standings, request);
  }

  /** The present comes from the table and the past from the log, by the very function that fills the table. */
  private async list<Row extends object>(projection: Projection<Row>, request: FastifyRequest): Promise<Page<Row>> {
    const { game } = await this.door.admitReader(request);
    const { limit = MAX_PAGE, after = 0, ...moment } = validMoment(HoldingsQuery, request);
    const rows =
      moment.at === undefined && moment.atTime === undefined
        ? await projection.stored(this.database.prisma, game.state.id)
        : projection.rows(await this.loader.asOf(game, moment));
    const items = rows.sort(projection.compare).slice(after, after + limit);
    return { items, next: after + limit < rows.length ? String(after + limit) : null };
  }
}
