import type { Schemas } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { useTask } from '../hooks.js';
import { say, wordsFor } from '../language.js';
import { AmountField } from '../parts/amount-field.js';
import { EditionSelect } from '../parts/edition-select.js';
import { Checkbox, Field, Form, Select } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { CHOICES, nameOf, type Option } from '../parts/terms.js';
import { canBeStalled, PACES, USUAL_PACE } from '../paces.js';
import { BOT_PAUSE_MS } from '../play/bots.js';
import { enterOpened } from '../tokens.js';

type Options = Schemas['NewGame'];
type HouseRules = NonNullable<Options['rules']>;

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
    seats: number('seats'),
    advice: field('advice') !== '',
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
  return <AmountField label={nameOf(input.name)} {...input} />;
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

/** Minutes are offered only with a clock that keeps a leader from sitting them out. At a real board the banker does that. */
function TimeFields({ atTable }: { atTable: boolean }): JSX.Element {
  const [pace, setPace] = useState(atTable ? '' : USUAL_PACE);
  const hasMinutes = atTable || !canBeStalled(pace);
  const none = say('no limit', 'ingen grænse');
  return (
    <>
      <div class="fields">
        <Select
          label={nameOf('turnSeconds')}
          name="turnSeconds"
          options={PACES.map(([seconds, ...words]) => [seconds, say(...words)])}
          value={pace}
          onPick={setPace}
        />
        {hasMinutes && (
          <NumberField
            name="end.minutes"
            placeholder={atTable ? none : say('150 if no rounds', '150 uden runder')}
            defaultValue={atTable ? '' : '150'}
          />
        )}
        <NumberField name="end.rounds" placeholder={hasMinutes ? none : '120'} />
      </div>
      <p class="remarks">
        {hasMinutes
          ? say(
              'The game ends when its minutes or its rounds are used, and the richest wins.',
              'Spillet slutter, når minutterne eller runderne er brugt, og den rigeste vinder.',
            )
          : say(
              'At this pace the game ends by rounds. With minutes, whoever leads could wait for the time to run out.',
              'I dette tempo slutter spillet efter runder. Med minutter kunne den førende vente, til tiden løb ud.',
            )}
      </p>
    </>
  );
}

const TABLE_SIZES = ['2', '3', '4', '5', '6'];

/** A rated game never starts by itself, so that the organiser can look at who is seated. */
function Seats({ rated }: { rated: boolean }): JSX.Element {
  const start = rated ? say('you start it', 'du starter det') : say('starts when full', 'starter ved fuldt bord');
  const sizes = TABLE_SIZES.map((size): [string, string] => [size, `${size}; ${start}`]);
  const any = say('Up to 6; you start it', 'Op til 6; du starter det');
  return <Select label={say('Seats', 'Pladser')} name="seats" options={[['', any], ...sizes]} />;
}

const FOR_THE_CLUB: [string, string] = ['Private; for the club', 'Privat; for klubben'];

interface FormProps {
  class?: string;
  atTable?: boolean;
  /** What may be chosen, the default first. */
  accesses?: NonNullable<Options['access']>[];
  rated?: boolean;
  /** Of a club's game. `edition` is that of its latest one. */
  club?: { edition?: string };
  onCreate: (options: Options, field: (name: string) => string) => Promise<Schemas['OpenedGame']>;
  /** What stands above the options. */
  children: ComponentChildren;
}

/** The options of any new game, in a club or outside. */
export function GameForm(props: FormProps): JSX.Element {
  const { atTable = false, accesses = ['public', 'open', 'private'], rated = false, club, onCreate } = props;
  const accessWords = club ? { ...CHOICES.access, private: FOR_THE_CLUB } : CHOICES.access;
  const task = useTask();
  return (
    <Form
      class={`stack ${props.class ?? ''}`}
      onSend={(field) => task.run(async () => enterOpened(await onCreate(optionsFrom(field, atTable), field)))}
    >
      {props.children}
      <div class="fields">
        <Field label={say('Name of the game', 'Spillets navn')}>
          <input name="name" placeholder={say('optional', 'valgfrit')} />
        </Field>
        <Select
          label={nameOf('access')}
          name="access"
          options={accesses.map((access) => [access, wordsFor(access, accessWords)])}
        />
        {!atTable && <Seats rated={rated} />}
      </div>
      <EditionSelect label={say('Edition', 'Udgave')} usual={club?.edition} />
      <TimeFields atTable={atTable} />
      <Checkbox key={rated} label={nameOf('advice')} name="advice" defaultChecked={!rated} />
      <Checkbox label={nameOf('autoEndTurn')} name="autoEndTurn" />
      {!atTable && <Checkbox label={nameOf('hostControls')} name="hostControls" defaultChecked />}
      <details>
        <summary>{say('House rules', 'Husregler')}</summary>
        <HouseRuleFields />
      </details>
      <ErrorNotice error={task.error} />
      <button class="main large" aria-busy={task.busy}>
        {say('Create the game', 'Opret spillet')}
      </button>
    </Form>
  );
}

export function NewGame({ atTable }: { atTable: boolean }): JSX.Element {
  return (
    <GameForm class="panel page" atTable={atTable} onCreate={(body) => api().post('/v1/games', { body })}>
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
    </GameForm>
  );
}
