import type { JSX } from 'preact';
import { printed, say, unbroken } from '../language.js';
import { AmountField } from '../parts/amount-field.js';
import { Form, Select } from '../parts/form.js';
import { cardWithId, nameAt, squareAt, type Table } from '../table.js';

type Options = [value: string, text: string][];
type Thing = Extract<Table['actions'][number]['command'], { type: 'adjust-holding' }>['thing'];

function holdingsIn({ edition }: Table): Options {
  const plotName = (square: number): string => printed(squareAt(edition, square)?.name);
  const building = say('Building on', 'Bygning på');
  return [
    ...edition.shares.map(({ id, name }): Options[number] => [`share ${id}`, printed(name)]),
    ...edition.deeds.flatMap(({ square, buildingPrice }): Options => [
      [`plot ${square}`, plotName(square)],
      ...(buildingPrice === undefined ? [] : ([[`building ${square}`, `${building} ${plotName(square)}`]] as Options)),
    ]),
    ...Array.from({ length: edition.bonds.count }, (_, index): Options[number] => [
      `bond ${index + 1}`,
      `${say('Bond', 'Obligation')} ${index + 1}`,
    ]),
  ];
}

/** While a `manual` text is open: the text and, for the banker, the forms that apply it. */
export function Adjustments({ table }: { table: Table }): JSX.Element | null {
  const { game, edition, actions, send } = table;
  const { awaiting, version: expectedVersion } = game;
  if (awaiting?.kind !== 'choice' || awaiting.purpose !== 'manual') return null;
  const here = squareAt(edition, game.players.find(({ seat }) => seat === awaiting.piece)?.square ?? 0);
  const text = <p>{unbroken(printed((cardWithId(edition, awaiting.card) ?? here)?.text))}</p>;
  // Only the banker's actions name a seat.
  if (!actions.some(({ command }) => command.type === 'choose' && command.seat !== undefined)) return text;

  const players: Options = game.players.filter(({ out }) => !out).map(({ seat }) => [String(seat), nameAt(game, seat)]);
  const parties: Options = [['', say('The bank', 'Banken')], ...players];
  const squares: Options = edition.squares.map(({ number, name }) => [String(number), `${number}: ${printed(name)}`]);
  const seatIn = (value: string): number | undefined => Number(value) || undefined;
  const to = <Select label={say('To', 'Til')} name="to" options={parties} />;
  return (
    <>
      {text}
      <details>
        <summary>{say('Move money', 'Flyt penge')}</summary>
        <Form
          class="stack"
          onSend={(field) =>
            send({
              type: 'adjust-money',
              from: seatIn(field('from')),
              to: seatIn(field('to')),
              amount: Number(field('amount')),
              expectedVersion,
            })
          }
        >
          <Select label={say('From', 'Fra')} name="from" options={parties} />
          {to}
          <AmountField label={say('Amount', 'Beløb')} name="amount" required />
          <button>{say('Pay', 'Betal')}</button>
        </Form>
      </details>
      <details>
        <summary>{say('Move a holding', 'Flyt en besiddelse')}</summary>
        <Form
          class="stack"
          onSend={(field) => {
            const [thing, id = ''] = field('holding').split(' ');
            send({ type: 'adjust-holding', thing: thing as Thing, id, to: seatIn(field('to')), expectedVersion });
          }}
        >
          <Select label={say('What', 'Hvad')} name="holding" options={holdingsIn(table)} />
          {to}
          <button>{say('Hand over', 'Overdrag')}</button>
        </Form>
      </details>
      <details>
        <summary>{say('Move a piece', 'Flyt en brik')}</summary>
        <Form
          class="stack"
          onSend={(field) =>
            send({
              type: 'adjust-piece',
              seat: Number(field('seat')),
              square: Number(field('square')),
              land: field('land') === 'yes',
              expectedVersion,
            })
          }
        >
          <Select label={say('Whose', 'Hvis')} name="seat" options={players} />
          <Select label={say('Square', 'Felt')} name="square" options={squares} />
          <Select
            label={say('The square takes effect', 'Feltet virker')}
            name="land"
            options={[
              ['no', say('No', 'Nej')],
              ['yes', say('Yes', 'Ja')],
            ]}
          />
          <button>{say('Move', 'Flyt')}</button>
        </Form>
      </details>
    </>
  );
}
