import type { Text } from '../../domain/index.js';

export const FEED_TEXTS = {
  beyondFeed: (latest: number): Text => ({
    en: `must be at most ${latest}, where the feed ends`,
    da: `må højst være ${latest}, hvor feedet slutter`,
  }),
};

export const WEBHOOK_TEXTS = {
  off: {
    en: 'This server sends no webhooks until its operator sets FINANS_WEBHOOK_HOSTS. The feed has the same items.',
    da: 'Denne server sender ingen webhooks, før den driftsansvarlige sætter FINANS_WEBHOOK_HOSTS. Feedet har de samme punkter.',
  },
  notFound: { en: 'The club has no such webhook.', da: 'Klubben har ikke denne webhook.' },
  gone: {
    en: 'The receiver answered 410, which asks for no more messages.',
    da: 'Modtageren svarede 410 og har dermed frabedt sig flere beskeder.',
  },
  tooMany: (limit: number): Text => ({
    en: `A club may have ${limit} webhooks, the disabled ones too. Delete one first.`,
    da: `En klub må have ${limit} webhooks, de afbrudte medregnet. Slet en først.`,
  }),
  url: {
    en: 'must be an http or https URL with no user name or password, such as https://example.com/finans',
    da: 'skal være en http- eller https-adresse uden brugernavn og kodeord, fx https://example.com/finans',
  },
  host: {
    en: 'must lead to a host that this server’s FINANS_WEBHOOK_HOSTS allows',
    da: 'skal føre til en vært, som denne servers FINANS_WEBHOOK_HOSTS tillader',
  },
};

/** Why a try failed. Each takes the receiver's status, or else the system's code for the cause. */
export const FAILURE_TEXTS = {
  'bad-status': (status: string): Text => ({
    en: `The receiver answered ${status}. It must answer with a status from 200 to 299.`,
    da: `Modtageren svarede ${status}. Den skal svare med en status fra 200 til 299.`,
  }),
  redirected: (status: string): Text => ({
    en: `The receiver answered ${status}, and no redirect is followed. Give the final URL.`,
    da: `Modtageren svarede ${status}, og omdirigeringer følges ikke. Angiv den endelige adresse.`,
  }),
  'timed-out': (): Text => ({ en: 'The receiver did not answer in time.', da: 'Modtageren svarede ikke i tide.' }),
  unreachable: (cause: string): Text => ({
    en: `No answer could be had from the receiver: ${cause}.`,
    da: `Der kunne ikke fås svar fra modtageren: ${cause}.`,
  }),
  'not-allowed': (): Text => ({
    en: 'Nothing was sent: this server’s FINANS_WEBHOOK_HOSTS does not allow the host or its address.',
    da: 'Intet blev sendt: denne servers FINANS_WEBHOOK_HOSTS tillader ikke værten eller dens adresse.',
  }),
};
