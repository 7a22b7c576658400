import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { say } from '../language.js';
import { percent, points } from '../parts/chance.js';
import { Badge } from '../parts/marks.js';
import { nameAt } from '../table.js';
import { roundedRest, verdictOn } from './verdict.js';

type Item = Schemas['SeatReview'];

function changesOf(item: Item): [label: string, change: number][] {
  return [
    [say('Dice and cards', 'Terninger og kort'), item.luck],
    [say('Own mistakes', 'Egne fejl'), item.play],
    [say('The others’ choices', 'De andres valg'), item.others],
    [say('Not explained', 'Ikke forklaret'), roundedRest(item)],
  ];
}

/** `largest` is the change that fills a bar. */
function Player({ name, item, largest }: { name: string; item: Item; largest: number }): JSX.Element {
  return (
    <li class={`seat-${item.seat}`}>
      <h3>
        <Badge who={item.seat} /> {name}
      </h3>
      <p>{verdictOn(item)}</p>
      <dl class="terms">
        <div>
          <dt>{say('Chance at the start', 'Chance fra start')}</dt>
          <dd>{percent(item.start)}</dd>
        </div>
        {changesOf(item).map(([label, change]) => (
          <div
            key={label}
            class={change < 0 ? 'swing down' : 'swing'}
            style={{ '--size': `${(100 * Math.abs(change)) / largest}%` }}
          >
            <dt>{label}</dt>
            <dd>{points(change)}</dd>
          </div>
        ))}
        <div>
          <dt>{say('At the end', 'Til slut')}</dt>
          <dd>{percent(item.result)}</dd>
        </div>
      </dl>
    </li>
  );
}

export function LuckAndSkill({ game, items }: { game: Game; items: Item[] }): JSX.Element {
  const largest = Math.max(0.25, ...items.flatMap(changesOf).map(([, change]) => Math.abs(change)));
  return (
    <>
      <h2>{say('What moved each player’s chance', 'Det flyttede hver spillers chance')}</h2>
      <ul class="luck-and-skill">
        {items.map((item) => (
          <Player key={item.seat} name={nameAt(game, item.seat)} item={item} largest={largest} />
        ))}
      </ul>
      <p class="remarks">
        {say(
          'The figures are estimates. +10 is a rise such as from 25% to 35%. Each sums the whole game, so it can pass 100. A mistake is a choice that the expert bot finds worse than its own. The more that is not explained, the less the expert understood this game.',
          'Tallene er skøn. +10 er en stigning som fra 25\u00a0% til 35\u00a0%. Hvert tal er summen for hele spillet, så det kan overstige 100. En fejl er et valg, som ekspertbotten finder dårligere end sit eget. Jo mere der ikke er forklaret, jo mindre forstod eksperten dette spil.',
        )}
      </p>
    </>
  );
}
