import type { JSX } from 'preact';
import { say, unbroken, wordsFor } from '../language.js';
import { SheetButton } from '../parts/sheet.js';
import { DEALINGS, type Table } from '../table.js';

interface Reason {
  type: string;
  detail: string;
}

/** Dealings with the same cause stand together. */
function Reasons({ reasons }: { reasons: Reason[] }): JSX.Element {
  const causes = [...new Set(reasons.map(({ detail }) => detail))];
  return (
    <dl class="reasons">
      {causes.map((cause) => (
        <div key={cause}>
          <dt>
            {reasons.flatMap(({ type, detail }) => (detail === cause ? wordsFor(type, DEALINGS) : [])).join(' · ')}
          </dt>
          <dd>{unbroken(cause)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function WhyNot({ table: { game, unavailable = [] } }: { table: Table }): JSX.Element | null {
  const keepsCards = game.players.some(({ keptTips }) => keptTips.length > 0);
  // Nobody misses what this game does not have.
  const absent = [!game.syndicate && 'use-salary', !game.rules.carBuyBack && 'sell-car', !keepsCards && 'play-card'];
  const reasons = unavailable.filter(({ type }) => !absent.includes(type));
  if (reasons.length === 0) return null;
  return (
    <SheetButton
      class="link"
      label={say('Why can’t I…?', 'Hvorfor kan jeg ikke …?')}
      title={say('What cannot be done now', 'Det kan ikke gøres nu')}
    >
      {() => <Reasons reasons={reasons} />}
    </SheetButton>
  );
}

interface Props {
  table: Table;
  types: string[];
  thing: { square: number } | { share: string };
}

/** Why these dealings are not offered for one plot or share. */
export function WhyNotThis({ table: { unavailable = [], refused = [] }, types, thing }: Props): JSX.Element | null {
  const forThis = refused
    .filter(({ command }) =>
      'square' in thing
        ? 'square' in command && command.square === thing.square
        : 'share' in command && command.share === thing.share,
    )
    .map(({ command, detail }) => ({ type: command.type, detail }));
  const reasons = [...forThis, ...unavailable].filter(({ type }) => types.includes(type));
  return reasons.length > 0 ? <Reasons reasons={reasons} /> : null;
}
