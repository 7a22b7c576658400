import { timingSafeEqual } from 'node:crypto';
import { Controller, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { gameIdIn } from '../../log/game-id.js';
import { gameNotFound } from '../games/problems.js';
import { hashToken } from '../games/tokens.js';
import type { Config } from '../../config/config.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { Field, text } from '../../http/fields.js';
import { problem } from '../../http/problem.js';
import { validBody } from '../../http/validation.js';
import { answerWith, Idempotency } from '../../http/idempotency/idempotency.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { CONFIG } from '../../config/injection.js';
import { Rebuilder, type RebuildReport } from './rebuilder.js';

@ApiSchema({ name: 'RebuildRequest' })
class RebuildDto {
  @Field(text(1, 64), { optional: true, description: "A game's id. Default: all games." })
  game?: string;
}

export type RebuildAnswer = Omit<RebuildReport, 'failed'>;

@Controller('v1/admin')
export class AdminController {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly rebuilder: Rebuilder,
    private readonly idempotency: Idempotency,
  ) {}

  @Post('rebuild')
  @Operation({
    id: 'rebuild',
    tag: 'Operation',
    summary: 'Rebuild projections from the log',
    description: 'Game by game, while play goes on. Answers when done. Without FINANS_ADMIN_TOKEN the route is 404.',
    token: 'admin',
    body: RebuildDto,
    answer: 'RebuildAnswer',
  })
  async rebuild(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RebuildAnswer> {
    const token = this.admit(request);
    const body = validBody(RebuildDto, request.body);
    return answerWith(
      reply,
      await this.idempotency.remember(RequestKey.of(request, token, body), () => this.run(body)),
    );
  }

  private admit(request: FastifyRequest): string {
    const { adminToken } = this.config;
    if (adminToken === null) {
      throw problem('route-not-found', {
        en: 'The admin routes are off. FINANS_ADMIN_TOKEN switches them on.',
        da: 'Administrationsruterne er slået fra. FINANS_ADMIN_TOKEN slår dem til.',
      });
    }
    const token = bearerToken(request);
    if (token === null) throw tokenRequired();
    if (!timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hashToken(adminToken)))) throw unknownToken();
    return token;
  }

  private async run({ game }: RebuildDto): Promise<RebuildAnswer> {
    const id = game === undefined ? undefined : gameIdIn(game);
    if (id === null) throw gameNotFound();
    const { failed, ...done } = await this.rebuilder.rebuild(id);
    if (failed.length > 0) {
      const detail = {
        en: `${failed.length} game(s) could not be rebuilt and keep their old rows; ${done.games} were rebuilt.`,
        da: `${failed.length} spil kunne ikke genopbygges og beholder deres gamle rækker; ${done.games} blev genopbygget.`,
      };
      throw problem('rebuild-failed', detail, { members: { failed } });
    }
    if (game !== undefined && done.games === 0) throw gameNotFound();
    return done;
  }
}
