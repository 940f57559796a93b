import type { Card } from '#engine/cards/card';
import type { HandView } from '#engine/hand/view';
import type { Outcome } from '#engine/review/outcome';
import type { Ruling } from '#engine/rulings/ruling';
import type { Translated } from '#engine/language';
import { type CardMark, type CardMarks, marksFor, shareMark } from '../card-marks';

export interface TableMarks {
  cards: CardMarks;
  /** By player. */
  tags: Map<number, Translated>;
}

const BRINGS_IN = { en: 'Lowest upcard', de: 'Niedrigste Karte' };
const ACTS_FIRST = { en: 'Best hand showing', de: 'Bestes offenes Blatt' };
const HIGHEST_BRINGS_IN = { en: 'Highest upcard', de: 'Höchste Karte' };
const LOWEST_ACTS_FIRST = { en: 'Best low showing', de: 'Bestes offenes Low' };
const FIRST_ON_A_TIE = { en: 'First, on a tie', de: 'Beginnt bei Gleichstand' };
const OPEN_PAIR = { en: 'Open pair', de: 'Offenes Paar' };

const TAGS: Partial<Record<Ruling['id'], Translated>> = {
  'stud.bring-in.lowest-card': BRINGS_IN,
  'stud.suit-order': { en: 'Lowest, by suit', de: 'Niedrigste Farbe' },
  'stud.bring-in.all-in': BRINGS_IN,
  'stud.first-to-act': ACTS_FIRST,
  'stud.first-to-act.tie': FIRST_ON_A_TIE,
  'stud.first-to-act.all-in': ACTS_FIRST,
  'stud.open-pair': OPEN_PAIR,
  'stud.open-pair/not-allowed': OPEN_PAIR,
  'razz.bring-in': HIGHEST_BRINGS_IN,
  'razz.bring-in/suit': { en: 'Highest, by suit', de: 'Höchste Farbe' },
  'razz.bring-in/all-in': HIGHEST_BRINGS_IN,
  'razz.first-to-act': LOWEST_ACTS_FIRST,
  'razz.first-to-act/tie': FIRST_ON_A_TIE,
  'razz.first-to-act/all-in': LOWEST_ACTS_FIRST,
};

/**
 * The cards that the current explanation is about. After a showdown: the deciding ones, and those that did not play.
 * With `only`, an explanation about other cards is left unmarked.
 */
export function tableMarks(hand: HandView, outcome: Outcome | null, only: readonly Card[]): TableMarks {
  if (hand.over && outcome) return { cards: showdownMarks(outcome), tags: new Map() };
  const rulings = [...hand.whyOpener, ...(hand.openPair ? [hand.openPair] : [])].filter(
    (ruling) => only.length === 0 || ('cards' in ruling && ruling.cards.every((card) => only.includes(card))),
  );
  const cards = rulings.flatMap((ruling) => [
    ...('cards' in ruling ? ruling.cards : []),
    ...('rivalCards' in ruling ? ruling.rivalCards : []),
  ]);
  const tags = rulings.flatMap((ruling) => {
    const tag = TAGS[ruling.id];
    return tag && 'player' in ruling ? [[ruling.player, tag] as const] : [];
  });
  return { cards: marksFor([cards, 'high']), tags: new Map(tags) };
}

function showdownMarks({ boards, pots }: Outcome): CardMarks {
  const [board] = boards;
  const parts = pots[0]?.parts ?? [];
  if (!board || boards.length > 1 || board.hands.length < 2) return new Map();
  const winners = pots
    .flatMap((pot) => pot.parts)
    .flatMap(({ share, payouts }) => payouts.map(({ player }) => ({ share, player })));
  const playing = winners.flatMap(({ share, player }) => {
    const shown = board.hands.find((each) => each.player === player);
    return shown?.best[share]?.cards ?? [];
  });
  const all = [...board.cards, ...board.hands.flatMap(({ cards }) => cards)];
  const deciding = parts.map(({ share, comparisons }): [Card[], CardMark] => [
    comparisons[0]?.winningCards ?? [],
    shareMark(share),
  ]);
  // A card that decides both shares gets the first one's mark.
  return marksFor([all.filter((card) => !playing.includes(card)), 'dim'], ...deciding.toReversed());
}
