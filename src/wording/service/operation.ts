import type { Text } from '../../domain/index.js';

/** Why the service cannot serve. */
export const OPERATION_TEXTS = {
  overloaded: {
    en: 'The service is too busy. Try again shortly.',
    da: 'Tjenesten har for travlt. Prøv igen om lidt.',
  },
  databaseAway: {
    en: 'The database is away. Try again shortly, with the same Idempotency-Key: the request may have taken effect.',
    da: 'Databasen svarer ikke. Prøv igen om lidt med samme Idempotency-Key: forespørgslen kan være gået igennem.',
  },
  failed: {
    en: 'The service failed. The fault is logged.',
    da: 'Tjenesten fejlede. Fejlen er logget.',
  },
  stopping: {
    en: 'This instance is stopping, and did nothing with the request. Try again shortly.',
    da: 'Denne instans er ved at stoppe og har ikke behandlet forespørgslen. Prøv igen om lidt.',
  },
  rebuildFailed: (failed: number, rebuilt: number): Text => ({
    en: `${failed} game(s) could not be rebuilt and keep their old rows; ${rebuilt} were rebuilt.`,
    da: `${failed} spil kunne ikke genopbygges og beholder deres gamle rækker; ${rebuilt} blev genopbygget.`,
  }),
  notReady: {
    en: 'The database is away, or takes no writes. The cause is logged.',
    da: 'Databasen svarer ikke eller kan ikke skrives til. Årsagen er logget.',
  },
  webNotBuilt: {
    en: 'The web app is not built. Run npm run build.',
    da: 'Webappen er ikke bygget. Kør npm run build.',
  },
};
