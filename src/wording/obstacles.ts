import type { Game, Language, Obstacle, PostedCommand, QuestionKind, Text } from '../domain/index.js';
import { squaresWhere } from './allowed.js';
import { explainRefusal } from './refusals.js';
import { fullStop, Words } from './words.js';

/** For a dealing that has nothing to name, where the refusal would speak of one plot or share. */
const NOTHING_TO_NAME: Partial<Record<Obstacle['type'], Text>> = {
  'buy-plot': { en: 'The bank has no plot to sell.', da: 'Banken har ingen grund at sælge.' },
  'buy-share': { en: 'The bank has no share to sell.', da: 'Banken har ingen aktie at sælge.' },
  build: { en: 'You have no plot to build on.', da: 'Du har ingen grund at bygge på.' },
  redeem: { en: 'You have no plot to redeem.', da: 'Du har ingen grund at indløse.' },
  mortgage: { en: 'You have no plot to mortgage.', da: 'Du har ingen grund at belåne.' },
  'sell-plot': { en: 'You have no plot to sell.', da: 'Du har ingen grund at sælge.' },
  'sell-share': { en: 'You have no share to sell.', da: 'Du har ingen aktie at sælge.' },
};

function thingIn(w: Words, command: PostedCommand): string | null {
  if ('square' in command) return w.place(command.square);
  return 'share' in command ? w.share(command.share) : null;
}

/** The refusal names the commands that would answer the question. A player wants to know when the dealing is made. */
function whenAllowed(w: Words, type: Obstacle['type'], awaiting: QuestionKind): string {
  if (type === 'use-salary') {
    return w.say(
      'This can be done only to meet a syndicate’s debt.',
      'Det kan kun gøres for at dække en sammenslutnings gæld.',
    );
  }
  if (type === 'buy-plot' || type === 'buy-share') {
    const bank = squaresWhere(w, (square) => square.bank !== undefined);
    return w.say(
      `This can be done only before the roll, in a turn that begins in the bank, on ${bank}.`,
      `Det kan kun gøres før slaget, i en tur, der begynder i banken, på ${bank}.`,
    );
  }
  return awaiting === 'end-turn'
    ? w.say('This can be done only before the roll.', 'Det kan kun gøres før slaget.')
    : w.say('The open question must be answered first.', 'Det åbne spørgsmål skal besvares først.');
}

/** Why no dealing of a kind is allowed. A refusal that is about one plot or share begins with its name. */
export function explainObstacle({ type, refusal, about }: Obstacle, game: Game, language: Language): string {
  const w = new Words(game.state, game.board, language);
  if (refusal.code === 'wrong-moment') return whenAllowed(w, type, refusal.awaiting);
  const why = (about === 'nothing' && NOTHING_TO_NAME[type]?.[language]) || explainRefusal(refusal, game, language);
  const thing = typeof about === 'object' && thingIn(w, about);
  return thing ? fullStop(`${thing}: ${why}`) : why;
}
