import type { JSX } from 'preact';
import { printed, say, unbroken } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Badge, Die } from '../parts/marks.js';
import { cardWithId, type Table } from '../table.js';
import { lettering } from './lettering.js';

type Deck = 'news' | 'tips';

function deckName(deck: Deck): string {
  return deck === 'news' ? say('Financial News', 'Finanstidende') : say('Market tip', 'Børstips');
}

/** A deck, with the card just drawn on top of it, or else the news in force. */
function Pile({ table: { game, edition, show }, deck }: { table: Table; deck: Deck }): JSX.Element {
  const drawn = game.lastCard?.deck === deck ? game.lastCard : null;
  const card = cardWithId(edition, drawn?.card ?? (deck === 'news' ? game.news : null));
  if (!card) {
    return (
      <div class={`pile face-down ${deck}`}>
        <Icon name={deck === 'news' ? 'news' : 'tip'} />
        {deckName(deck)}
      </div>
    );
  }
  return (
    <button type="button" key={card.id} class={`pile face-up ${deck}`} onClick={() => show({ card: card.id })}>
      <span class="masthead">{deckName(deck)}</span>
      <strong>{lettering(printed(card.title)).text}</strong>
      <span class="card-text">{unbroken(printed(card.text))}</span>
      {game.news === card.id ? (
        <em class="stamp">{say('In force', 'Gælder nu')}</em>
      ) : (
        drawn && <Badge who={drawn.seat} />
      )}
    </button>
  );
}

export function Centre({ table }: { table: Table }): JSX.Element {
  const { lastDice } = table.game;
  return (
    <div class="centre">
      <Pile table={table} deck="news" />
      <div class="middle">
        <span class="logo" aria-hidden="true">
          Finans
        </span>
        {lastDice && (
          <div class="dice" key={JSON.stringify(lastDice)} role="group" aria-label={say('Last throw', 'Seneste slag')}>
            {lastDice.dice.map((pips, index) => (
              <Die key={index} pips={pips} />
            ))}
            <Badge who={lastDice.seat} />
          </div>
        )}
      </div>
      <Pile table={table} deck="tips" />
    </div>
  );
}
