export const OVERLAP_HOURS = 24;
/** Rotating again, as after a lost answer, must not end the secret that the receiver still has. */
export const MAX_OLD_SECRETS = 4;

/** A replaced secret, which signs beside the new one until its time is out. */
export type OldSecret = { secret: string; until: string };

export interface Secrets {
  secret: string;
  /** The newest first. */
  oldSecrets: OldSecret[] | null;
}

function stillSigning({ oldSecrets }: Secrets, now: number): OldSecret[] {
  return (oldSecrets ?? []).filter(({ until }) => Date.parse(until) > now);
}

export function signingSecrets(secrets: Secrets, now: number): string[] {
  return [secrets, ...stillSigning(secrets, now)].map(({ secret }) => secret);
}

/** The old secrets once the present one is replaced. */
export function retire(secrets: Secrets, now: number): [OldSecret, ...OldSecret[]] {
  const until = new Date(now + OVERLAP_HOURS * 3_600_000).toISOString();
  return [{ secret: secrets.secret, until }, ...stillSigning(secrets, now).slice(0, MAX_OLD_SECRETS - 1)];
}
