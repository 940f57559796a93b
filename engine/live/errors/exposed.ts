import { type Card, isKnown, UNKNOWN_CARD } from '../../cards/card';
import { isUpcard } from '../../games/definition';
import { hasBoard, isStud } from '../../games/traits';
import { worstShowing } from '../../hand/betting/showing';
import { type HandState, isContested, livePlayers, upcardsOf } from '../../hand/state';
import { at } from '../../lists';
import type { Ruling } from '../../rulings/ruling';
import type { Book } from '../book';
import { misdealOr } from './misdeal';
import type { HandSoFar, MishapOf, OwnCard } from './mishap';
import { forTheFloor, type Remedy, ruled } from './remedy';

/** Where stud's first upcard lies among a player's cards. */
const DOOR = 2;

function named({ players }: HandState, { player, position }: OwnCard): { player: number; card: Card } {
  return { player, card: at(players, player).cards[position] ?? UNKNOWN_CARD };
}

export function ruleOnExposed(hand: HandSoFar, { by, cards, stock }: MishapOf<'exposed'>, book: Book): Remedy {
  const { state } = hand;
  const first = at(cards, 0);
  if (cards.some(({ position }) => isUpcard(state.game, position))) throw new RangeError('An upcard is dealt face up');
  if (by === 'owner')
    return ruled('play-on', ...cards.map((own): Ruling => ({ id: 'card.exposed/owner', ...named(state, own) })));
  if (isStud(state.game))
    return first.position > DOOR ? onSeventhStreet(state, first, book) : onThirdStreet(state, cards, book);
  if (!hasBoard(state.game)) return forTheFloor(['play-on', 'replaced', 'misdeal'], { id: 'card.exposed/draw' });

  if (cards.length > 1) return misdealOr(hand, 'two-exposed', book);
  if (first.position === 0 && first.player < 2) return misdealOr(hand, 'first-cards', book);
  const { player, card } = named(state, first);
  const remedy = ruled('replaced', { id: 'card.exposed', player, card, next: stock?.[0] ?? UNKNOWN_CARD });
  if (!stock) return remedy;
  return { ...remedy, layout: { dealt: stock.slice(0, 1), burns: [card], aside: [], stock: stock.slice(1) } };
}

/** Who would owe the bring-in with these cards as the upcards; null while some upcard is unknown. */
function bringInWith(state: HandState, turned: readonly OwnCard[]): number | null {
  const players = state.players.map((holder, player) => {
    const own = turned.find((each) => each.player === player);
    return own && holder.cards.length > DOOR
      ? { ...holder, cards: holder.cards.with(DOOR, named(state, own).card) }
      : holder;
  });
  const changed = { ...state, players };
  const live = livePlayers(changed);
  const known = live.every((player) => isKnown(upcardsOf(changed, player)[0] ?? UNKNOWN_CARD));
  return known ? worstShowing(changed, live).opener : null;
}

function onThirdStreet(state: HandState, cards: readonly OwnCard[], book: Book): Remedy {
  const cardsOf = (player: number): OwnCard[] => cards.filter((own) => own.player === player);
  const player = cards.find((own) => cardsOf(own.player).length > 1)?.player;
  if (player === undefined) {
    const why = cards.map((own): Ruling => ({ id: 'card.exposed.stud', ...named(state, own) }));
    const opener = bringInWith(state, cards);
    if (opener !== null) why.push({ id: 'card.exposed.stud/bring-in', player: opener });
    return ruled('play-on', ...why);
  }
  if (book === 'tda') return forTheFloor(['misdeal', 'dead'], { id: 'card.exposed.stud/floor', player });

  const { paid, dead } = at(state.players, player);
  const ante = Math.min(state.setup.stakes.ante, paid + dead);
  const why: Ruling[] = [{ id: 'card.exposed.stud/both', player, ante }];
  const others = livePlayers(state).filter((each) => each !== player);
  if (others.length > 1 && cardsOf(player).some((own) => bringInWith(state, [own]) === player))
    why.push({ id: 'card.exposed.stud/passes', player: others.find((each) => each > player) ?? at(others, 0) });
  return { ...ruled('dead', ...why), refunds: state.players.map((_, each) => (each === player ? ante : 0)) };
}

function onSeventhStreet(state: HandState, own: OwnCard, book: Book): Remedy {
  const figures = named(state, own);
  if (!isContested(state)) return ruled('play-on', { id: 'card.exposed.seventh/no-betting', ...figures });
  if (book === 'tda') return ruled('replaced', { id: 'card.exposed.seventh', ...figures });
  const live = livePlayers(state);
  return live.length === 2 && live[0] === own.player
    ? ruled('play-on', { id: 'card.exposed.seventh/first-of-two', ...figures, other: at(live, 1) })
    : ruled('play-on', { id: 'card.exposed.seventh/plays', ...figures });
}
