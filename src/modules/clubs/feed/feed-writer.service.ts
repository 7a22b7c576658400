import { Injectable } from '@nestjs/common';
import { ApplicationEvent, ApplicationEvents } from '../../../common/application-events.js';
import { CLUB_FEED } from '../../games/announcements.js';
import { OutboxService, type Numbering } from '../../outbox/outbox.service.js';
import { FeedRepository } from './feed.repository.js';

/** Nobody notices so short a wait, and on a busy server it saves most transactions. */
const GATHER_MS = 50;

/** This process has added items to some club's feed. */
export const FEED_ITEMS_ADDED = new ApplicationEvent('feed-items-added');

/** The outbox's consumer for the clubs' feeds. */
@Injectable()
export class FeedWriterService {
  readonly numbering: Numbering;

  constructor(outbox: OutboxService, events: ApplicationEvents, feed: FeedRepository) {
    this.numbering = outbox.consume(CLUB_FEED, {
      gatherMs: GATHER_MS,
      number: (transaction, notes) => feed.add(transaction, notes),
      numbered: () => events.emit(FEED_ITEMS_ADDED, undefined),
    });
  }
}
