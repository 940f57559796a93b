import type { Card } from '#engine/cards/card';
import { parseCards } from '#engine/cards/notation';
import type { Language } from '#engine/language';
import { READ_FAULTS } from '#engine/histories/words';
import { CLI_TEXT } from './text';

type TypedCards = { ok: true; board: Card[]; dead: Card[]; hands: Card[][] } | { ok: false; message: string };

/** The cards of a command line, or a message that names the argument with the bad one. */
export function readTypedCards(
  typed: { board?: string; dead?: string },
  hands: string[],
  language: Language,
): TypedCards {
  const places = ['--board', '--dead', ...hands.map((_, index) => CLI_TEXT.handNumber[language](index + 1))];
  const groups: Card[][] = [];
  for (const [index, text] of [typed.board ?? '', typed.dead ?? '', ...hands].entries()) {
    const parsed = parseCards(text);
    if (!parsed.ok) return { ok: false, message: `${places[index]}: ${READ_FAULTS.badCard(parsed.badCard)[language]}` };
    groups.push(parsed.cards);
  }
  const [board = [], dead = [], ...held] = groups;
  return { ok: true, board, dead, hands: held };
}
