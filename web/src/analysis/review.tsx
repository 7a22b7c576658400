import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { readerOf } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say, unbroken } from '../language.js';
import { Badge } from '../parts/marks.js';
import { Pending } from '../parts/notices.js';
import { SheetButton } from '../parts/sheet.js';
import { momentHref } from '../review/turns.js';
import { nameAt } from '../table.js';
import { percent, points } from '../parts/chance.js';
import { ChancesChart } from './chances-chart.js';
import { verdictOn } from './verdict.js';

type Moment = Schemas['Moment'];

function LuckAndSkill({ game, item }: { game: Game; item: Schemas['SeatReview'] }): JSX.Element {
  const rows = [
    [say('Chance at the start', 'Chance fra start'), percent(item.start)],
    [say('Dice and cards', 'Terninger og kort'), points(item.luck)],
    [say('Own mistakes', 'Egne fejl'), points(item.play)],
    [say('The others’ choices', 'De andres valg'), points(item.others)],
    [say('Not explained', 'Ikke forklaret'), points(item.rest)],
    [say('At the end', 'Til slut'), percent(item.result)],
  ];
  return (
    <li class={`seat-${item.seat}`}>
      <h3>
        <Badge who={item.seat} /> {nameAt(game, item.seat)}
      </h3>
      <p>{verdictOn(item)}</p>
      <dl class="terms">
        {rows.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

function BetterMove({ id, moment: { seat, version } }: { id: string; moment: Moment }): JSX.Element {
  const { value, error } = useLoaded(
    () => readerOf(id).get('/v1/games/{id}/advice', { params: { path: { id }, query: { seat, at: version } } }),
    [version],
  );
  return value ? <p class="consequence">{unbroken(value.items[0]?.why ?? '')}</p> : <Pending error={error} />;
}

function TurningPoint({ id, moment }: { id: string; moment: Moment }): JSX.Element {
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
        <a class="button" href={momentHref(id, 'replay', kind === 'luck' ? version + 1 : version)}>
          {say('See it on the board', 'Se det på brættet')}
        </a>
        {better && (
          <SheetButton label={say('The better move', 'Det bedre træk')} title={unbroken(better.label)}>
            {() => <BetterMove id={id} moment={moment} />}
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
    [id],
  );
  if (!review) return <Pending error={error} />;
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
      <h2>{say('What moved each player’s chance', 'Det flyttede hver spillers chance')}</h2>
      <ul class="luck-and-skill">
        {review.items.map((item) => (
          <LuckAndSkill key={item.seat} game={game} item={item} />
        ))}
      </ul>
      <p class="remarks">
        {say(
          'The figures are estimates. +10 is a rise such as from 25% to 35%. A mistake is a choice that the expert bot finds worse than its own.',
          'Tallene er skøn. +10 er en stigning som fra 25 % til 35 %. En fejl er et valg, som ekspertbotten finder dårligere end sit eget.',
        )}
      </p>
      {moments.length > 0 && <h2>{say('The turning points', 'Vendepunkterne')}</h2>}
      <ol class="turning-points">
        {moments.map((moment, index) => (
          <TurningPoint key={index} id={id} moment={moment} />
        ))}
      </ol>
    </>
  );
}

export function Review({ game }: { game: Game }): JSX.Element {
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
