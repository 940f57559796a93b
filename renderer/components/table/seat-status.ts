import { cardsToCome, isSplit } from '#engine/games/definition';
import type { Game } from '#engine/games/games';
import type { HandEvent } from '#engine/hand/events';
import type { HandView } from '#engine/hand/view';
import { inLanguage, phrase } from '#engine/language';
import { CATEGORY_NAMES } from '#engine/ranking/categories';
import { mainHand } from '#engine/ranking/pot-share';
import { categoryOf, handName } from '#engine/ranking/rankings';
import { movePhrase } from '#engine/words/events';
import type { Voice } from '#engine/words/voice';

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
  low: { en: 'low', de: 'Low' },
  'small-blind': { en: 'small blind', de: 'Small Blind' },
  'big-blind': { en: 'big blind', de: 'Big Blind' },
  straddle: { en: 'straddle', de: 'Straddle' },
  noLowYet: { en: 'no low yet', de: 'noch kein Low' },
  outOfReach: { en: 'no low possible', de: 'kein Low möglich' },
  noLow: { en: 'no low', de: 'kein Low' },
};

/** A few words under a player's name: what they last did on this street. */
export function seatStatus(hand: HandView, events: readonly HandEvent[], player: number, voice: Voice): string {
  const text = inLanguage(TEXT, voice.language);
  const { folded, mucked, allIn, won = 0 } = hand.players[player] ?? {};
  if (won > 0) return voice.isYou(player) ? text.won(voice.money(won)) : text.wins(voice.money(won));
  if (folded) return text.folded;
  if (mucked) return text.mucked;
  const { cards = [], hand: best } = hand.players[player] ?? {};
  if (best && cards.every(({ open }) => open) && !voice.isYou(player))
    return CATEGORY_NAMES[categoryOf(mainHand(best).value)][voice.language];
  if (allIn) return text.allIn;

  const since = events.findLastIndex(({ type, street }) => type === 'showdown' || (type === 'dealt' && street > 0));
  const last = events
    .slice(since + 1)
    .findLast((event) => 'player' in event && event.player === player && event.type !== 'drawn');
  if (last?.type === 'move' && last.move === 'bring-in') return text.bringIn(voice.money(last.to));
  if (last?.type === 'move' && !(hand.turn?.kind === 'draw')) return movePhrase({ ...last, player: -1 }, voice);
  if (last?.type === 'discard') return last.cards.length === 0 ? text.pat : text.drew(last.cards.length);
  if (last?.type === 'post' && (last.kind === 'small-blind' || last.kind === 'big-blind' || last.kind === 'straddle'))
    return text[last.kind];
  return '';
}

/** "a pair of aces · low 8-7-4-2-A". */
export function handCaption(hand: HandView, player: number, game: Game, voice: Voice): string {
  const best = hand.players[player]?.hand;
  if (!best) return '';
  const high = handName(mainHand(best).value, voice.language);
  if (!isSplit(game)) return high;
  const low = best[1] && `${TEXT.low[voice.language]} ${handName(best[1].value, voice.language)}`;
  const held = (hand.players[player]?.cards.length ?? 0) + (hand.boards[0]?.length ?? 0);
  const allDealt = cardsToCome(game, held) === 0;
  const without = allDealt ? TEXT.noLow : hand.players[player]?.lowInReach ? TEXT.noLowYet : TEXT.outOfReach;
  return `${high} · ${low ?? without[voice.language]}`;
}
