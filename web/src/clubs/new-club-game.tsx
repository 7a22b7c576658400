import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clubTokens } from '../club-tokens.js';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { GameForm } from '../pages/new-game.js';
import { Pages } from '../parts/pages.js';
import { clubApi, readGames, readMembers, type Club } from './club-api.js';
import { SeasonFields } from './seasons.js';

const MOST_PLAYERS = 6;

interface TickProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onTick: (checked: boolean) => void;
}

function Tick({ label, onTick, ...input }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" {...input} onChange={({ currentTarget }) => onTick(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

function WhoPlays(props: { id: string; seated: string[]; onChange: (seated: string[]) => void }): JSX.Element {
  const { id, seated, onChange } = props;
  return (
    <>
      <p>
        {say(
          'Who plays? Other members can take the seats that are left.',
          'Hvem spiller? Andre medlemmer kan tage de pladser, der er tilbage.',
        )}
      </p>
      <Pages load={(after) => readMembers(id, after)}>
        {(members) => (
          <div class="who-plays">
            {members.map(({ id: member, name }) => (
              <Tick
                key={member}
                label={inLine(name)}
                checked={seated.includes(member)}
                disabled={seated.length === MOST_PLAYERS && !seated.includes(member)}
                onTick={(plays) => onChange(plays ? [...seated, member] : seated.filter((one) => one !== member))}
              />
            ))}
          </div>
        )}
      </Pages>
    </>
  );
}

/** The organiser seats anybody, in a game that may be rated. A member opens an unrated one, and sits down in it. */
export function NewClubGame({ club: { id, access } }: { club: Club }): JSX.Element {
  const isOrganiser = clubTokens(id).organiser !== undefined;
  const [members, setMembers] = useState<string[]>([]);
  const [rated, setRated] = useState(isOrganiser);
  const { value: games } = useLoaded(() => readGames(id, { limit: 1 }), [id]);
  const accesses: Schemas['Access'][] = access === 'public' ? ['public', 'private'] : ['private'];
  return (
    <GameForm
      class="club-game"
      accesses={isOrganiser ? [...new Set([...accesses, 'public', 'open'] as const)] : accesses}
      rated={rated}
      club={{ edition: games?.items[0]?.edition }}
      onCreate={(options, field) =>
        clubApi(id).post('/v1/clubs/{id}/games', {
          params: { path: { id } },
          body: { ...options, members, rated, season: field('season').trim() || null },
        })
      }
    >
      {isOrganiser ? (
        <WhoPlays id={id} seated={members} onChange={setMembers} />
      ) : (
        <p>
          {say(
            'You get the first seat, and the others find the game on the club’s page. It is unrated: only the organiser’s games count in the table.',
            'Du får den første plads, og de andre finder spillet på klubbens side. Det er ikke ratet: kun arrangørens spil tæller i stillingen.',
          )}
        </p>
      )}
      <SeasonFields id={id} latest={games?.items[0]?.season ?? undefined}>
        {isOrganiser && (
          <Tick
            label={say('Rated: the result counts in the table', 'Ratet: resultatet tæller i stillingen')}
            checked={rated}
            onTick={setRated}
          />
        )}
      </SeasonFields>
    </GameForm>
  );
}
