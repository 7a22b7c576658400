import { faultIf, type Fault } from '../../domain/edition/checks/fault.js';
import { EDITION_LIMITS } from '../../domain/edition/limits.js';
import type { Edition, EditionDraft, Group, Text } from '../../domain/index.js';
import { NO_GROUP } from '../../wording/no-group.js';

// A stored edition lacks nothing that the contract has ever promised, so a program need not allow for gaps.

const NO_SYNDICATE = { salary: 0, laps: 0 };

function inBoth({ en, da }: Partial<Text>): Text {
  return { en: en ?? da ?? '', da: da ?? en ?? '' };
}

/** The draft's own group for what has none, or else a new one. */
function looseGroup(groups: readonly Group[]): Group {
  let id = 'no-group';
  for (let number = 2; groups.some((group) => group.id === id); number++) id = `no-group-${number}`;
  return groups.find(({ loose }) => loose) ?? { id, kind: 'other', name: NO_GROUP, colour: '#999999', loose: true };
}

/** A draft that leaves nothing out is given back as it is, and so keeps its id. */
export function filledIn({ description, ...draft }: EditionDraft): Edition {
  const groups = draft.groups.map((group) => ({ ...group, name: inBoth(group.name) }));
  const loose = looseGroup(groups);
  const isNeeded =
    [...draft.deeds, ...draft.shares].some(({ group }) => group === undefined) && !groups.includes(loose);
  const cards = (deck: EditionDraft['news']): Edition['news'] =>
    deck.map((card) => ({ ...card, title: inBoth(card.title), text: inBoth(card.text) }));
  return {
    ...draft,
    name: inBoth(draft.name),
    ...(description && { description: inBoth(description) }),
    syndicate: draft.syndicate ?? NO_SYNDICATE,
    groups: isNeeded ? [...groups, loose] : groups,
    squares: draft.squares.map(({ text, ...square }) => ({
      ...square,
      name: inBoth(square.name),
      ...(text && { text: inBoth(text) }),
    })),
    deeds: draft.deeds.map((deed) => ({ ...deed, group: deed.group ?? loose.id })),
    shares: draft.shares.map((share) => ({ ...share, name: inBoth(share.name), group: share.group ?? loose.id })),
    news: cards(draft.news),
    tips: cards(draft.tips),
  };
}

export function checkRoom({ groups }: Edition): Fault[] {
  const most = EDITION_LIMITS.groups;
  return faultIf(groups.length > most, 'groups', 'past-limit', { is: 'many-groups', most });
}
