import { page } from '../../../http/page.schema.js';
import { among, described, integer, list, named, nullable, text } from '../../../json/schema.js';
import * as term from '../../../log/schemas/terms.js';
import { feedItem, feedType } from '../feed/feed.schemas.js';
import { PATIENCE_DAYS } from './back-off.js';
import { FAILURE_CODES } from './post.js';
import type { WebhookMessage } from './signature.js';
import {
  WEBHOOK_STATUSES,
  type CreatedWebhook,
  type RotatedSecret,
  type WebhookError,
  type WebhookView,
} from './webhooks.service.js';

const webhookError = named<WebhookError>('WebhookError', 'Why a try failed.', {
  at: term.time('When.'),
  code: among('The kind of failure.', FAILURE_CODES),
  status: nullable(integer('The receiver’s HTTP status, if it answered.')),
  detail: text('The cause, in the caller’s language.'),
});

export const webhook = named<WebhookView>('Webhook', 'A URL that is sent a club’s feed, and how far that has come.', {
  id: text('The id of the webhook.'),
  club: text('The id of its club.'),
  url: text('Where the items go.'),
  types: list('The types that it gets. It gets `feed-restored` in any case.', feedType),
  language: among('That of its prompts, and of the request that made it.', ['en', 'da']),
  status: among(
    `\`failing\`: the latest try failed. \`disabled\`: every try for ${PATIENCE_DAYS} days did, or the receiver answered 410, and there will be no more.`,
    WEBHOOK_STATUSES,
  ),
  position: integer('The receiver has taken every item of those types up to this position.', { minimum: 0 }),
  failures: integer('The tries that have failed since the last success.', { minimum: 0 }),
  failingSince: nullable(term.time('When the first of those was.')),
  retryAt: nullable(term.time('While it is failing: when it is tried again.')),
  lastError: nullable(described('The latest failure. It stays after a success.', webhookError)),
  createdAt: term.time('When it was made.'),
});

export const webhookPage = page('WebhookPage', 'All of the club’s webhooks, the oldest first.', webhook);

export const createdWebhook = named<CreatedWebhook>('CreatedWebhook', 'A webhook that has just been made.', {
  webhook,
  secret: text('`whsec_` and the key that signs its messages, in base64. It is shown only here.'),
});

export const rotatedSecret = named<RotatedSecret>('RotatedSecret', 'A webhook’s new secret.', {
  secret: text('`whsec_` and the key that signs its messages from now on, in base64. It is shown only here.'),
  previousExpiresAt: term.time('Until then, messages are signed with the previous secret too.'),
});

export const webhookMessage = named<WebhookMessage>('WebhookMessage', 'What a webhook’s URL is sent.', {
  type: feedType,
  timestamp: term.time('The item’s `at`.'),
  data: feedItem,
});
