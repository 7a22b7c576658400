import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { readerOf } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say, unbroken } from '../language.js';
import { percent } from '../parts/chance.js';
import { FigureTable } from '../parts/figure-table.js';
import { Badge } from '../parts/marks.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { SheetButton } from '../parts/sheet.js';
import { useCurrentNames } from '../review/glances.js';
import { momentHref } from '../review/turns.js';
import { nameAt } from '../table.js';
import { ChancesChart } from './chances-chart.js';
import { LuckAndSkill } from './luck-and-skill.js';

type Moment = Schemas['Moment'];

function BetterMove({ game, moment: { seat, version } }: { game: Game; moment: Moment }): JSX.Element {
  const params = { path: { id: game.id }, query: { seat, at: version } };
  const { value, error } = useLoaded(() => readerOf(game.id).get('/v1/games/{id}/advice', { params }), [version, game]);
  if (!value) return <Pending error={error} />;
  const name = nameAt(game, seat);
  return (
    <>
      <p>{say(`The expert would have told ${name}:`, `Eksperten ville have sagt til ${name}:`)}</p>
      <p class="consequence">{unbroken(value.items[0]?.why ?? '')}</p>
      <FigureTable class="sums" heads={[say('Choice', 'Valg'), say('Chance of winning', 'Vinderchance')]}>
        {value.items.map(({ label, win }, place) => (
          <tr key={place} aria-current={place === 0}>
            <th scope="row">{unbroken(label)}</th>
            <td>{percent(win)}</td>
          </tr>
        ))}
      </FigureTable>
    </>
  );
}

function TurningPoint({ game, moment }: { game: Game; moment: Moment }): JSX.Element {
  const { version, round, seat, kind, change, text, better } = moment;
  const luck = change > 0 ? say('Good luck', 'Held') : say('Bad luck', 'Uheld');
  return (
    <li>
      <b>
        <Badge who={seat} /> {say('Round', 'Runde')} {round}: {kind === 'luck' ? luck : say('A mistake', 'En fejl')}
      </b>
      <p>{unbroken(text)}</p>
      <div class="dealings">
        {/* Luck is shown as it fell, and a mistake as the player saw it before choosing. */}
        <a class="button" href={momentHref(game.id, 'replay', kind === 'luck' ? version + 1 : version)}>
          {say('See it on the board', 'Se det på brættet')}
        </a>
        {better && (
          <SheetButton label={say('The better move', 'Det bedre træk')} title={unbroken(better.label)}>
            {() => <BetterMove game={game} moment={moment} />}
          </SheetButton>
        )}
      </div>
    </li>
  );
}

function Findings({ game }: { game: Game }): JSX.Element {
  const { id } = game;
  const { value: review, error } = useLoaded(
    () => readerOf(id).get('/v1/games/{id}/review', { params: { path: { id } } }),
    [game],
  );
  if (!review && error) return <ErrorNotice error={error} />;
  if (!review)
    return <p class="pending">{say('The expert is going through the game…', 'Eksperten gennemgår spillet …')}</p>;
  const moments = review.moments.toSorted((a, b) => a.version - b.version);
  return (
    <>
      <p>
        {say(
          'The thicker a player’s band, the better their chance of winning. The dashed lines are the turning points.',
          'Jo bredere en spillers bånd er, jo større er chancen for at vinde. De stiplede linjer er vendepunkterne.',
        )}
      </p>
      <ChancesChart {...review} />
      <p class="names legend">
        {review.items.map(({ seat }) => (
          <span key={seat}>
            <Badge who={seat} /> {nameAt(game, seat)}
          </span>
        ))}
      </p>
      <LuckAndSkill game={game} items={review.items} />
      {moments.length > 0 && <h2>{say('The turning points', 'Vendepunkterne')}</h2>}
      <ol class="turning-points">
        {moments.map((moment, index) => (
          <TurningPoint key={index} game={game} moment={moment} />
        ))}
      </ol>
    </>
  );
}

export function Review({ game: opened }: { game: Game }): JSX.Element {
  const game = useCurrentNames(opened);
  return (
    <section class="panel stack page">
      <h1>{say('Luck or skill?', 'Held eller dygtighed?')}</h1>
      {game.status === 'finished' ? (
        <Findings game={game} />
      ) : (
        <p>
          {say(
            'Only a game that has been played to its end has a review.',
            'Kun et færdigspillet spil har en analyse.',
          )}
        </p>
      )}
    </section>
  );
}
