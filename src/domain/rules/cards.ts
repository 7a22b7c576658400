import type { CommandRule } from '../model/command-rule.js';
import type { DeckName } from '../edition/effect.js';
import { effectSteps } from '../model/effect-steps.js';
import type { Game, Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import type { Question, StepOf } from '../model/steps.js';
import { atTable, whenAsked } from './asking.js';

/** R8: any news ends the one in force, which goes to the bottom unless it is still being obeyed. */
function endNews(play: Play): void {
  const card = play.state.news;
  if (card === null) return;
  play.emit('news-ended', { card });
  if (play.steps.some((step) => step.type === 'finish-card' && step.card === card)) return;
  play.emit('card-returned', { deck: 'news', card });
}

function obeyCard(play: Play, { seat, deck }: StepOf<'draw'>, card: string): void {
  const { lasting, effects = [] } = play.board.card(card);
  play.emit('card-drawn', { seat, deck, card });
  if (deck === 'news') endNews(play);
  if (lasting) play.emit('news-started', { card });
  play.next(...effectSteps(play, effects, { seat, source: { card, deck } }), { type: 'finish-card', deck, card });
}

export function drawCard(play: Play, step: StepOf<'draw'>): Question | null {
  const { state } = play;
  const { chance } = play.given;
  const { unseen, used } = state.decks[step.deck];
  const top = unseen[0] ?? used[0];
  // G8: an empty deck draws nothing. R9: nor does anybody on their first lap.
  if (top === undefined || playerAt(state, step.seat).laps === 0) return null;
  if (!chance) return { kind: 'card', seat: step.seat, deck: step.deck };
  obeyCard(play, step, unseen.length > 0 ? chance.card(state.draws, state, unseen) : top);
  return null;
}

/** A card that has been obeyed goes to the bottom, unless it is in force or kept. */
export function finishCard(play: Play, { deck, card }: StepOf<'finish-card'>): null {
  const { news, players } = play.state;
  const stays = news === card || players.some((player) => player.keptTips.includes(card));
  if (!stays) play.emit('card-returned', { deck, card });
  return null;
}

function deckAwaited({ state }: Game): DeckName {
  return state.awaiting?.kind === 'card' ? state.awaiting.deck : 'tips';
}

function cardsInDeck(game: Game): string[] {
  const { unseen, used } = game.state.decks[deckAwaited(game)];
  return [...unseen, ...used];
}

export const enterCard: CommandRule<'enter-card'> = {
  gate: (scene) => atTable(scene) ?? whenAsked(scene, ['card'], 'G3'),
  check: (scene, { card }) =>
    cardsInDeck(scene).includes(card) ? null : { code: 'card-not-in-deck', rule: 'G3', deck: deckAwaited(scene) },
  candidates: (scene) => cardsInDeck(scene).map((card) => ({ type: 'enter-card', card })),
  apply: (play, { card }) => obeyCard(play, play.answered() as StepOf<'draw'>, card),
};
