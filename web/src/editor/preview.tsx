import type { Edition, Game } from 'finans/client';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../board/board.js';
import type { Table } from '../table.js';
import { useEditing } from './draft.js';
import { inAnyLanguage, fieldsOf, isFields, itemsOf, type Fields } from './values.js';

/** All that the board reads of a game, for one that nobody has joined. */
const NO_GAME = { players: [], syndicate: null, news: null, lastCard: null, lastDice: null } as unknown as Game;
const KINDS = ['residential', 'business', 'industrial'];

function named({ name }: Fields): Fields {
  return { name: { en: inAnyLanguage(name, 'en'), da: inAnyLanguage(name, 'da') } };
}

/** As much of a draft as the board draws, with nothing in it that has the wrong type. */
function drawable(draft: Fields, mostSquares?: number): Edition {
  const entries = (list: string): Fields[] => itemsOf(draft[list]).slice(0, mostSquares).map(fieldsOf);
  const squares = entries('squares').map((square, index) => ({
    ...named(square),
    number: index + 1,
    bank: square.bank === 'branch' || square.bank === 'head-office' ? square.bank : undefined,
    build: square.build === true,
    effects: itemsOf(square.effects).filter((effect) => isFields(effect) && typeof effect.type === 'string'),
  }));
  const groups = entries('groups').map((group) => ({
    ...named(group),
    id: group.id,
    kind: KINDS.find((kind) => kind === group.kind) ?? 'other',
    colour: typeof group.colour === 'string' && /^#[\da-f]{6}$/i.test(group.colour) ? group.colour : '#ffffff',
  }));
  const deeds = entries('deeds').map(({ square, group, price }) => ({
    ...{ square, group, unbuilt: {} },
    price: typeof price === 'number' ? price : undefined,
  }));
  const startSquare = squares.find(({ number }) => number === draft.startSquare)?.number ?? 1;
  return { squares, groups, deeds, startSquare, shares: [], news: [], tips: [] } as unknown as Edition;
}

/** The board as a game would draw it. A click leads to the plot's deed, or else to the square. */
export function Preview({ onPick }: { onPick: (path: string) => void }): JSX.Element | null {
  const { draft, edition: shape } = useEditing();
  const edition = useMemo(
    () => drawable(draft, shape.properties?.squares?.maxItems),
    [draft.squares, draft.groups, draft.deeds, draft.startSquare],
  );
  const show: Table['show'] = (subject) => {
    if (!('square' in subject)) return;
    const deed = edition.deeds.findIndex(({ square }) => square === subject.square);
    onPick(deed < 0 ? `squares[${subject.square - 1}].name` : `deeds[${deed}].price`);
  };
  if (edition.squares.length === 0) return null;
  return <Board table={{ game: NO_GAME, edition, actions: [], seat: null, send: () => {}, show }} />;
}
