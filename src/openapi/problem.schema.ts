import type { QuestionKind, RefusalCode, RefusalFacts, RuleId } from '../domain/index.js';
import { PROBLEM_STATUSES, type FieldFault } from '../http/problem.js';
import { allOptional, among, described, integer, list, named, object, optional, text } from '../json/schema.js';
import { editionFault, type ReportedFault } from '../log/edition/fault-report.js';
import { questionKinds } from '../log/schemas/awaiting.js';
import * as term from '../log/schemas/terms.js';
import { count, kroner, seat, seats } from '../log/schemas/terms.js';
import type { RebuildReport } from '../modules/admin/rebuild.service.js';
import { check } from '../modules/audit/audit.schemas.js';
import type { CheckReport } from '../verify/report.js';
import { REFUSAL_CODES } from '../wording/index.js';

const STATUSES: Record<string, number> = {
  ...Object.fromEntries(REFUSAL_CODES.map((code) => [code, 409])),
  ...PROBLEM_STATUSES,
};

export const ERROR_CODES = Object.keys(STATUSES);

export function codesWith(status: number): string[] {
  return ERROR_CODES.filter((code) => STATUSES[code] === status);
}

type KeysOf<T> = T extends unknown ? keyof T : never;
type ValuesAt<T, Key> = T extends unknown ? (Key extends keyof T ? Required<T>[Key] : never) : never;
/** Every fact of every refusal, in one object. */
type Facts = { [Key in KeysOf<RefusalFacts[RefusalCode]>]: ValuesAt<RefusalFacts[RefusalCode], Key> };

const facts = named<Partial<Facts>>(
  'RefusalFacts',
  'What the `detail` of a refusal was worded from. The examples show which facts each code has.',
  allOptional<Facts>({
    needs: among('Who may send the command.', ['host', 'seat', 'own-seat', 'clock']),
    status: term.status,
    max: count('The limit that is reached.'),
    of: among('Set when the limit is that on deposits and withdrawals.', ['banking']),
    min: kroner('The least number of players, or the least amount.'),
    name: text('The name that is taken.'),
    seats: seats('The seats that are taken.'),
    seat: seat('Who is awaited.'),
    awaiting: among<QuestionKind>('The kind of the open question.', questionKinds),
    director: seat('Who decides for the syndicate.'),
    square: term.square('Where the piece stands, or the square that was asked for.'),
    needed: kroner('What the command costs.'),
    available: kroner('What there is.'),
    share: text('The share that was asked for.'),
    group: text('The group that was asked for.'),
    count: count('How many bonds there are, or how many dice are awaited.'),
    options: list('What can be chosen.', text('An option.')),
    candidates: seats('Who can be voted for.'),
    owner: term.holder,
    thing: among('What it is about.', ['car', 'plot', 'share']),
    card: described('The news in force.', term.card),
    cause: among('What keeps the player out of a syndicate.', ['leader', 'in-jail', 'cash']),
    salary: kroner('The cash that a member needs.'),
    deck: term.deck,
  }),
);

type BadField = Omit<FieldFault, 'detail'> & { detail: string };

interface ProblemDocument {
  type: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  rule?: RuleId;
  facts?: Partial<Facts>;
  version?: number;
  limit?: number;
  rematch?: string;
  member?: string;
  errors?: BadField[];
  faults?: ReportedFault[];
  checks?: CheckReport[];
  failed?: RebuildReport['failed'];
}

export const problem = named<ProblemDocument>('Problem', 'An error, as RFC 9457 describes.', {
  type: text('`urn:finans:problem:` and the code.'),
  title: text('The code in words.'),
  status: integer('The HTTP status.'),
  code: among('What went wrong. A code never changes its meaning.', ERROR_CODES),
  detail: text('The cause, and what would be allowed, in the caller’s language.'),
  rule: optional(described('The rule of the game that refused.', term.rule)),
  facts: optional(facts),
  version: optional(term.version('The current version of the game.')),
  limit: optional(count('The limit that was passed.')),
  rematch: optional(described('With `rematch-exists`: that game.', term.gameId)),
  member: optional(text('With `member-exists`: the id of the member who has that `ref`.')),
  errors: optional(
    list(
      'With `validation-failed`: every bad field.',
      named<BadField>('BadField', 'A field, a parameter or a header that is wrong.', {
        field: text('Its name, such as `end.rounds`.'),
        code: among('What is wrong with it.', ['missing', 'invalid', 'unknown']),
        detail: text('What would be right, in the caller’s language.'),
      }),
    ),
  ),
  faults: optional(list('With `invalid-edition`: every fault.', editionFault)),
  checks: optional(list('With `invalid-log`, if the log could be read: the checks of its audit.', check)),
  failed: optional(
    list(
      'With `rebuild-failed`: the games that keep their old rows. The rebuild stops after 100.',
      object<RebuildReport['failed'][number]>('A game.', { game: term.gameId, cause: text('What went wrong.') }),
    ),
  ),
});
