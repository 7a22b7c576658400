import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api } from '../api.js';
import { useLoaded, useTask } from '../hooks.js';
import { printed, say } from '../language.js';
import { Field, Form, Select } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { enterOpened } from '../tokens.js';

type Options = Schemas['NewGame'];
type HouseRules = NonNullable<Options['rules']>;

/** Long enough to see a piece walk. */
export const BOT_PAUSE_MS = 900;

/** An empty limit is none, but a server game needs minutes or rounds. Any other empty field leaves the choice to the service. */
function optionsFrom(field: (name: string) => string, atTable: boolean): Options {
  const number = (name: string): number | undefined => (field(name) === '' ? undefined : Number(field(name)));
  return {
    name: field('name').trim() || null,
    access: field('access') as Options['access'],
    chance: atTable ? 'table' : 'server',
    edition: field('edition') || undefined,
    end: { minutes: number('minutes') ?? null, rounds: number('rounds') ?? null },
    turnSeconds: number('turnSeconds') ?? null,
    botPauseMs: atTable ? undefined : BOT_PAUSE_MS,
    rules: {
      startingCash: number('startingCash'),
      syndicates: number('syndicates'),
      carBuyBack: number('carBuyBack'),
      forcedSale: field('forcedSale') as HouseRules['forcedSale'],
      depositForDebt: field('depositForDebt') as HouseRules['depositForDebt'],
      winningBondReturns: field('winningBond') === 'returns',
    },
  };
}

function NumberField({
  label,
  ...input
}: {
  label: string;
  name: string;
  placeholder: string;
  defaultValue?: string;
}): JSX.Element {
  return (
    <Field label={label}>
      <input type="number" inputMode="numeric" {...input} />
    </Field>
  );
}

function HouseRuleFields(): JSX.Element {
  const placeholder = say('as usual', 'som normalt');
  return (
    <div class="fields">
      <NumberField label={say('Starting cash', 'Startkapital')} name="startingCash" placeholder={placeholder} />
      <NumberField
        label={say('Syndicates a game', 'Sammenslutninger pr. spil')}
        name="syndicates"
        placeholder={placeholder}
      />
      <NumberField
        label={say('The bank pays for a car', 'Banken giver for en bil')}
        name="carBuyBack"
        placeholder={placeholder}
      />
      <Select
        label={say('Forced sale', 'Tvangssalg')}
        name="forcedSale"
        options={[
          ['both', say('Both rights', 'Begge rettigheder')],
          ['big-share', say('By the big share', 'Med den store aktie')],
          ['group', say('By a group’s shares', 'Med en gruppes aktier')],
          ['none', say('Never', 'Aldrig')],
        ]}
      />
      <Select
        label={say('A deposit covers debt', 'Indskud dækker gæld')}
        name="depositForDebt"
        options={[
          ['last-resort', say('As a last resort', 'Som sidste udvej')],
          ['never', say('Only in the bank', 'Kun i banken')],
        ]}
      />
      <Select
        label={say('A winning bond', 'En udtrukket obligation')}
        name="winningBond"
        options={[
          ['returns', say('Goes back to the bank', 'Går tilbage til banken')],
          ['stays', say('Stays with its owner', 'Bliver hos ejeren')],
        ]}
      />
    </div>
  );
}

export function NewGame({ atTable }: { atTable: boolean }): JSX.Element {
  const task = useTask();
  const editions = useLoaded(() => api().get('/v1/editions'), []);
  const create = async (body: Options): Promise<void> => enterOpened(await api().post('/v1/games', { body }));
  const none = say('no limit', 'ingen grænse');
  return (
    <Form class="panel stack page" onSend={(field) => task.run(() => create(optionsFrom(field, atTable)))}>
      <h1>{atTable ? say('Be the banker', 'Vær bankør') : say('A new game', 'Et nyt spil')}</h1>
      <p>
        {atTable
          ? say(
              'You enter the dice and cards from the real board, and act for every player.',
              'Du indtaster terninger og kort fra det rigtige bræt og handler for alle spillerne.',
            )
          : say(
              'The server throws the dice and keeps the books. You get a link to invite the others.',
              'Serveren slår med terningerne og fører regnskabet. Du får et link til at invitere de andre.',
            )}
      </p>
      <div class="fields">
        <Field label={say('Name of the game', 'Spillets navn')}>
          <input name="name" placeholder={say('optional', 'valgfrit')} />
        </Field>
        <Select
          label={say('Access', 'Adgang')}
          name="access"
          options={[
            ['public', say('Anyone may watch', 'Alle må se med')],
            ['open', say('Anyone may join', 'Alle må spille med')],
            ['private', say('Only with a link', 'Kun med et link')],
          ]}
        />
        <Select
          label={say('Edition', 'Udgave')}
          name="edition"
          options={(editions.value?.items ?? []).map(({ id, name }) => [id, printed(name)])}
        />
        <NumberField
          label={say('Minutes', 'Minutter')}
          name="minutes"
          placeholder={atTable ? none : say('150 if no rounds', '150 uden runder')}
          defaultValue={atTable ? '' : '150'}
        />
        <NumberField label={say('Rounds', 'Runder')} name="rounds" placeholder={none} />
        <NumberField
          label={say('Seconds a move', 'Sekunder pr. træk')}
          name="turnSeconds"
          placeholder={none}
          defaultValue={atTable ? '' : '300'}
        />
      </div>
      <details>
        <summary>{say('House rules', 'Husregler')}</summary>
        <HouseRuleFields />
      </details>
      <ErrorNotice error={task.error ?? editions.error} />
      <button class="main large">{say('Create the game', 'Opret spillet')}</button>
    </Form>
  );
}
