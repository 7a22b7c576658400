import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { dateAndTime, inLine, say } from '../language.js';
import { SheetButton } from '../parts/sheet.js';
import { clubApi } from './club-api.js';
import { Confirm } from './confirm.js';

interface Props {
  id: string;
  game: Pick<Schemas['GameSummary'], 'id' | 'name' | 'createdAt' | 'status' | 'rated' | 'struck'>;
  onStruck: () => void;
}

export function Strike({ id, game, onStruck }: Props): JSX.Element | null {
  if (game.status !== 'finished' || !game.rated || game.struck) return null;
  const title = game.name ? inLine(game.name) : dateAndTime(game.createdAt);
  const label = say('Strike the result', 'Stryg resultatet');
  const strike = (): Promise<unknown> =>
    clubApi(id).delete('/v1/clubs/{id}/results/{game}', { params: { path: { id, game: game.id } } });
  return (
    <SheetButton class="quiet strike" label={label} name={`${label}: ${title}`} title={`${label}: ${title}`}>
      {(close) => (
        <Confirm
          label={say('Strike it for good', 'Stryg det for altid')}
          work={strike}
          onDone={() => [close(), onStruck()]}
        >
          <p class="consequence">
            {say(
              'The result leaves the table, and later games are rated again. The game stays, and everybody sees that it was struck. This cannot be taken back.',
              'Resultatet udgår af stillingen, og senere spil rates om. Spillet bliver, og alle kan se, at det er strøget. Det kan ikke fortrydes.',
            )}
          </p>
        </Confirm>
      )}
    </SheetButton>
  );
}
