import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { EVENT_TYPES, isOver, MAX_PLAYERS, type EventType } from '../../domain/index.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Feeds } from '../live/feeds.js';
import { awaitEvents, MAX_WAIT_SECONDS } from '../live/long-poll.js';
import { anyOf, Field, queryNumber } from '../../http/fields.js';
import { languageOf } from '../../http/language.js';
import { byVersion, LogPageQuery, MAX_PAGE, type Page } from '../../http/paging.js';
import { validQuery } from '../../http/validation.js';
import { History, type StoryLine, type WealthPoint, type Window } from './history.js';
import { concerns } from './seats-named.js';

export class EventsQuery extends LogPageQuery {
  @Field(anyOf(EVENT_TYPES), { optional: true, description: 'Only events of these types.' })
  type?: EventType[];

  @Field(queryNumber(1, MAX_PLAYERS), {
    optional: true,
    description:
      "Only the events of this seat's commands, and those that name it or one of its accounts anywhere, such as the `command-completed` that awaits it.",
  })
  seat?: number;

  @Field(queryNumber(0, MAX_WAIT_SECONDS), {
    optional: true,
    description:
      'If no event matches yet, wait up to this many seconds for one. The page is empty if none comes, and at once ' +
      'if nothing can follow. Ask again with `after` set to the last version that you have.',
  })
  wait?: number;
}

function windowOf({ after = 0, limit = MAX_PAGE }: LogPageQuery): Window {
  return { after, limit };
}

@Controller('v1/games/:id')
export class HistoryController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly history: History,
    private readonly feeds: Feeds,
  ) {}

  @Get('events')
  @Operation({
    id: 'getEvents',
    tag: 'Queries',
    summary: 'The log, exactly as it is stored',
    token: 'reader',
    query: EventsQuery,
    answer: 'EventPage',
  })
  async events(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<LoggedEvent>> {
    const visit = await this.door.admitReader(request);
    const { type, seat, wait, ...paging } = validQuery(EventsQuery, request);
    const window = windowOf(paging);
    const page = await this.history.events(caller, visit.game, window, type, seat);
    if (page.items.length > 0 || !wait || request.method === 'HEAD' || isOver(visit.game.state)) return page;

    const isWanted = (event: LoggedEvent): boolean =>
      event.version > window.after && (type?.includes(event.type) ?? true) && (!seat || concerns(event, seat));
    return this.feeds.listen(visit, visit.game.state.version, reply, async (listener) =>
      byVersion(await awaitEvents(listener, wait, isWanted), window.limit),
    );
  }

  @Get('story')
  @Operation({
    id: 'getStory',
    tag: 'Queries',
    summary: 'The log as sentences, in Danish or English',
    token: 'reader',
    query: LogPageQuery,
    answer: 'StoryPage',
  })
  async story(@Req() request: FastifyRequest, @CurrentCaller() caller: Caller): Promise<Page<StoryLine>> {
    const { game } = await this.door.admitReader(request);
    return this.history.story(caller, game, windowOf(validQuery(LogPageQuery, request)), languageOf(request));
  }

  @Get('wealth')
  @Operation({
    id: 'getWealth',
    tag: 'Queries',
    summary: "Each player's wealth, turn by turn",
    description: 'One point for each command that began a turn, ended the game or undid a command.',
    token: 'reader',
    query: LogPageQuery,
    answer: 'WealthPage',
  })
  async wealth(@Req() request: FastifyRequest, @CurrentCaller() caller: Caller): Promise<Page<WealthPoint>> {
    const { game } = await this.door.admitReader(request);
    return this.history.wealth(caller, game, windowOf(validQuery(LogPageQuery, request)));
  }
}
