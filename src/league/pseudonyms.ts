/** What a log calls a member. Stored logs are matched to their members by it, so it can never change. */
export function pseudonymOf(memberId: string): string {
  return `Member ${memberId.slice(0, 8)}`;
}

/** The first and the last id that give the same pseudonym as this one. */
export function idsWithPseudonymOf(memberId: string): [first: string, last: string] {
  const start = memberId.slice(0, 8);
  return [`${start}-0000-0000-0000-000000000000`, `${start}-ffff-ffff-ffff-ffffffffffff`];
}

export function isPseudonym(name: string): boolean {
  return /^member [\da-f]{8}$/i.test(name);
}
