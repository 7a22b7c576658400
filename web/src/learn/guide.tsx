import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api, readerOf, readGame } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say, unbroken } from '../language.js';
import { Pending } from '../parts/notices.js';
import { SheetButton } from '../parts/sheet.js';
import { Terms } from '../parts/terms.js';

export type GuideItem = Schemas['GuideItem'];

/** By the game's own house rules. */
export async function readGuide(game: string): Promise<GuideItem[]> {
  return (await readerOf(game).get('/v1/games/{id}/guide', { params: { path: { id: game } } })).items;
}

async function readStandardGuide(): Promise<GuideItem[]> {
  return (await api().get('/v1/editions/{id}/guide', { params: { path: { id: 'standard' } } })).items;
}

export function Chapter({ title, text }: GuideItem): JSX.Element {
  return (
    <div class="chapter">
      <h3>{title}</h3>
      <p>{unbroken(text)}</p>
    </div>
  );
}

interface TopicProps {
  game: string;
  rule: GuideItem['rule'];
  /** Shows only the title until it is opened. */
  folded: boolean;
}

/** The guide's chapter on one rule, if it has one. */
export function Topic({ game, rule, folded }: TopicProps): JSX.Element | null {
  const item = useLoaded(() => readGuide(game), [game]).value?.find((one) => one.rule === rule);
  if (!item) return null;
  return (
    <details class="topic" open={!folded}>
      <summary>{item.title}</summary>
      <p>{unbroken(item.text)}</p>
    </details>
  );
}

function Guide({ game: id }: { game: string | undefined }): JSX.Element {
  const { value, error } = useLoaded(async () => {
    // Somebody who cannot open the game may still read how it is played.
    const game = id === undefined ? undefined : await readGame(id).catch(() => undefined);
    return { game, items: await (game ? readGuide(game.id) : readStandardGuide()) };
  }, [id]);
  if (!value) return <Pending error={error} />;
  return (
    <article class="stack" tabIndex={0}>
      {value.items.map((item) => (
        <Chapter key={item.rule} {...item} />
      ))}
      {value.game && (
        <div class="chapter">
          <h3>{say('This game’s house rules', 'Dette spils husregler')}</h3>
          <Terms game={value.game} />
        </div>
      )}
    </article>
  );
}

/** The guide to a game, or outside a game to the standard edition. */
export function HowToPlay({ game, class: look }: { game?: string; class?: string }): JSX.Element {
  return (
    <SheetButton class={look} title={say('How to play', 'Spilleregler')}>
      {() => <Guide game={game} />}
    </SheetButton>
  );
}
