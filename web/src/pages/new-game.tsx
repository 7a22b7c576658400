import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api } from '../api.js';
import { useTask } from '../hooks.js';
import { say, wordsFor } from '../language.js';
import { EditionSelect } from '../parts/edition-select.js';
import { Checkbox, Field, Form, Select } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { CHOICES, nameOf, type Option } from '../parts/terms.js';
import { enterOpened } from '../tokens.js';

type Options = Schemas['NewGame'];
type HouseRules = NonNullable<Options['rules']>;

/** Long enough to see a piece walk. */
export const BOT_PAUSE_MS = 900;

/** An empty limit is none, but a server game needs minutes or rounds. Any other empty field leaves the choice to the service. */
function optionsFrom(field: (name: string) => string, atTable: boolean): Options {
  const number = (name: string): number | undefined => (field(name) === '' ? undefined : Number(field(name)));
  const bondReturns = field('rules.winningBondReturns');
  return {
    name: field('name').trim() || null,
    access: field('access') as Options['access'],
    chance: atTable ? 'table' : 'server',
    edition: field('edition') || undefined,
    end: { minutes: number('end.minutes') ?? null, rounds: number('end.rounds') ?? null },
    turnSeconds: number('turnSeconds') ?? null,
    botPauseMs: atTable ? undefined : BOT_PAUSE_MS,
    autoEndTurn: field('autoEndTurn') !== '',
    hostControls: atTable || field('hostControls') !== '',
    rules: {
      startingCash: number('rules.startingCash'),
      syndicates: number('rules.syndicates'),
      carBuyBack: number('rules.carBuyBack'),
      forcedSale: (field('rules.forcedSale') || undefined) as HouseRules['forcedSale'],
      depositForDebt: (field('rules.depositForDebt') || undefined) as HouseRules['depositForDebt'],
      winningBondReturns: bondReturns === '' ? undefined : bondReturns === 'true',
    },
  };
}

function NumberField(input: { name: Option; placeholder: string; defaultValue?: string }): JSX.Element {
  return (
    <Field label={nameOf(input.name)}>
      <input type="number" inputMode="numeric" {...input} />
    </Field>
  );
}

function Choice({ name, placeholder }: { name: keyof typeof CHOICES; placeholder?: string }): JSX.Element {
  const options = Object.keys(CHOICES[name]).map((value): [string, string] => [value, wordsFor(value, CHOICES[name])]);
  return <Select label={nameOf(name)} name={name} options={placeholder ? [['', placeholder], ...options] : options} />;
}

function HouseRuleFields(): JSX.Element {
  const placeholder = say('as in the edition', 'som i udgaven');
  return (
    <div class="fields">
      <NumberField name="rules.startingCash" placeholder={placeholder} />
      <NumberField name="rules.syndicates" placeholder={placeholder} />
      <NumberField name="rules.carBuyBack" placeholder={placeholder} />
      <Choice name="rules.forcedSale" placeholder={placeholder} />
      <Choice name="rules.depositForDebt" placeholder={placeholder} />
      <Choice name="rules.winningBondReturns" placeholder={placeholder} />
    </div>
  );
}

export function NewGame({ atTable }: { atTable: boolean }): JSX.Element {
  const task = useTask();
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
        <Choice name="access" />
        <EditionSelect label={say('Edition', 'Udgave')} />
        <NumberField
          name="end.minutes"
          placeholder={atTable ? none : say('150 if no rounds', '150 uden runder')}
          defaultValue={atTable ? '' : '150'}
        />
        <NumberField name="end.rounds" placeholder={none} />
        <NumberField name="turnSeconds" placeholder={none} defaultValue={atTable ? '' : '300'} />
      </div>
      <Checkbox label={nameOf('autoEndTurn')} name="autoEndTurn" />
      {!atTable && <Checkbox label={nameOf('hostControls')} name="hostControls" defaultChecked />}
      <details>
        <summary>{say('House rules', 'Husregler')}</summary>
        <HouseRuleFields />
      </details>
      <ErrorNotice error={task.error} />
      <button class="main large">{say('Create the game', 'Opret spillet')}</button>
    </Form>
  );
}
