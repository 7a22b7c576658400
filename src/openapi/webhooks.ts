import type { Json } from '../json/schema.js';
import { webhookMessage } from '../modules/clubs/webhooks/webhooks.schemas.js';

const HEADERS = {
  'webhook-id': 'The same in every try of one message.',
  'webhook-timestamp': 'The time of this try, in seconds since 1970.',
  'webhook-signature':
    '`v1,` and the HMAC-SHA256, in base64, of the id, the timestamp and the body with full stops between. After a rotation there is one for each secret, with spaces between.',
};

/** The request that the service itself sends. */
export const WEBHOOKS: Json = {
  feedItem: {
    post: {
      operationId: 'receiveFeedItem',
      tags: ['Clubs'],
      summary: 'What a webhook’s URL is sent',
      description:
        'It is signed as the Standard Webhooks specification says, so its libraries verify it with the `secret`.',
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => ({
        name,
        in: 'header',
        required: true,
        description,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: { 'application/json': { schema: webhookMessage.json } } },
      responses: {
        '2XX': { description: 'Taken. The next item follows.' },
        '410': { description: 'The receiver wants no more. The webhook is disabled.' },
        '4XX': {
          description:
            'Not taken, as with any other status or none. The same item is tried again later, and not before a `Retry-After` of up to a day.',
        },
      },
    },
  },
};
