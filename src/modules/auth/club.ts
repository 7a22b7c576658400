export const CLUB_ACCESSES = ['public', 'private'] as const;

export interface Club {
  id: string;
  name: string;
  access: (typeof CLUB_ACCESSES)[number];
  members: number;
  createdAt: string;
}
