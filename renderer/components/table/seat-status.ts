import type { HandEvent } from '#engine/hand/events';
import type { HandView } from '#engine/hand/view';
import { inLanguage, phrase } from '#engine/language';
import { mainHand } from '#engine/ranking/pot-share';
import { movePhrase } from '#engine/words/events';
import type { Voice } from '#engine/words/voice';
import { briefName } from './hand-captions';

const TEXT = {
  folded: { en: 'folded', de: 'gepasst' },
  mucked: { en: 'mucked', de: 'abgeworfen' },
  allIn: { en: 'all-in', de: 'all-in' },
  pat: { en: 'stands pat', de: 'tauscht nicht' },
  drew: phrase(
    (count: number) => `draws ${count}`,
    (count) => `tauscht ${count}`,
  ),
  wins: phrase(
    (amount: string) => `wins ${amount}`,
    (amount) => `gewinnt ${amount}`,
  ),
  won: phrase(
    (amount: string) => `won ${amount}`,
    (amount) => `${amount} gewonnen`,
  ),
  bringIn: phrase(
    (amount: string) => `brings in for ${amount}`,
    (amount) => `Bring-in ${amount}`,
  ),
  // In German the amount does not fit. The chips in front of the seat show it.
  completes: phrase(
    (amount: string) => `completes to ${amount}`,
    () => 'vervollständigt',
  ),
  'small-blind': { en: 'small blind', de: 'Small Blind' },
  'big-blind': { en: 'big blind', de: 'Big Blind' },
  'button-blind': { en: 'button blind', de: 'Button Blind' },
  straddle: { en: 'straddle', de: 'Straddle' },
};
const NAMED_POSTS = ['small-blind', 'big-blind', 'button-blind', 'straddle'] as const;

/** A few words under a player's name: what they last did on this street. */
export function seatStatus(hand: HandView, events: readonly HandEvent[], player: number, voice: Voice): string {
  const text = inLanguage(TEXT, voice.language);
  const { folded, mucked, allIn, won = 0 } = hand.players[player] ?? {};
  if (won > 0) return voice.isYou(player) ? text.won(voice.money(won)) : text.wins(voice.money(won));
  if (folded) return text.folded;
  if (mucked) return text.mucked;
  const { cards = [], hand: best } = hand.players[player] ?? {};
  if (best && cards.every(({ open }) => open) && !voice.isYou(player))
    return briefName(mainHand(best).value, voice.language);
  if (allIn) return text.allIn;

  const since = events.findLastIndex(({ type, street }) => type === 'showdown' || (type === 'dealt' && street > 0));
  const last = events
    .slice(since + 1)
    .findLast((event) => 'player' in event && event.player === player && event.type !== 'drawn');
  if (last?.type === 'move' && last.move === 'bring-in') return text.bringIn(voice.money(last.to));
  if (last?.type === 'move' && last.move === 'complete') return text.completes(voice.money(last.to));
  if (last?.type === 'move' && hand.turn?.kind !== 'draw') return movePhrase({ ...last, player: -1 }, voice);
  if (last?.type === 'discard') return last.cards.length === 0 ? text.pat : text.drew(last.cards.length);
  const blind = last?.type === 'post' && NAMED_POSTS.find((kind) => kind === last.kind);
  return blind ? text[blind] : '';
}
