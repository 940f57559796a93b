import { type Card, rankOf, suitIndexOf } from '../cards/card';
import type { Random } from '../cards/random';
import type { Action } from '../hand/record';
import type { Turn } from '../hand/step';
import type { HandView } from '../hand/view';
import { at } from '../lists';
import { highValue } from '../ranking/high';
import { CATEGORIES, categoryOf, MADE_CARDS } from '../ranking/value';

/** A calm opponent: it bets good hands, calls fair prices and shows down. It gets only its own view. */
export function botAction(view: HandView, turn: Turn, random: Random): Action {
  const { player } = turn;
  if (turn.kind === 'show') return { type: 'show', player, cards: [] };
  if (turn.kind === 'draw') return { type: 'discard', player, cards: discards(view, player) };
  if (turn.bringIn !== null) return { type: 'bring-in', player };

  const strength = strengthOf(view, player) + random(20) / 100;
  const { raise, toCall } = turn;
  if (raise.allowed && strength > (toCall === 0 ? 0.55 : 0.85) && toCall < view.pot / 3) {
    return {
      type: 'raise',
      player,
      to: raise.only ? raise.min : Math.min(raise.max, Math.max(raise.min, Math.round(view.pot / 2))),
    };
  }
  if (toCall === 0) return { type: 'check', player };
  return { type: strength > toCall / (view.pot + toCall) ? 'call' : 'fold', player };
}

function strengthOf({ players, boards }: HandView, player: number): number {
  const { hand } = at(players, player);
  const board = at(boards, 0);
  const level = (value: number): number => CATEGORIES.indexOf(categoryOf(value));
  const beyondBoard = hand ? level(hand.high.value) - (board.length > 0 ? level(highValue(board)) : 0) : 0;
  return Math.max(0.2 + 0.2 * beyondBoard, hand?.low ? 0.6 : 0);
}

function discards({ players }: HandView, player: number): Card[] {
  const { hand } = at(players, player);
  if (!hand) return [];
  const { cards, value } = hand.high;
  const offSuit = cards.filter(
    (card) => cards.filter((other) => suitIndexOf(other) === suitIndexOf(card)).length === 1,
  );
  if (categoryOf(value) === 'high-card' && offSuit.length === 1 && new Set(cards.map(suitIndexOf)).size === 2)
    return offSuit;
  return cards.slice(MADE_CARDS[categoryOf(value)]).filter((card) => rankOf(card) < 14);
}
