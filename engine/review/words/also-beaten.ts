import type { DuelRule } from '../../ranking/findings';
import { handName } from '../../ranking/rankings';
import type { Ruling } from '../../rulings/ruling';
import { cardBeats } from '../../words/rulings/duel';
import type { Voice } from '../../words/voice';

const ALSO_BEATEN = { en: 'Also beaten', de: 'Ebenfalls geschlagen' };

const PLAIN_FROM_THE_NAME = [
  'hand.ranks',
  'hand.ranks/same-kind',
  'hand.two-pair',
  'hand.straight',
  'hand.full-house',
  'low.compare',
  'ace-five.ranking/top-down',
  'ace-five.pairs/kinds',
  'deuce-seven.ranking/top-down',
  'deuce-seven.ranking/kinds',
  'badugi.compare/more-cards',
  'badugi.compare/top-down',
] satisfies DuelRule[];

/** The name hides the card that decided. */
const PLAIN_FROM_ONE_CARD = ['hand.kickers', 'hand.flush'] satisfies DuelRule[];

/** A hand that loses by a rule already `told`, in a few words. Null if it needs the whole explanation. */
export function alsoBeaten(why: Ruling, told: readonly Ruling[], v: Voice): string | null {
  const alike = told.filter(({ id }) => id === why.id);
  if (alike.length === 0 || !('losing' in why)) return null;
  const named = `${ALSO_BEATEN[v.language]}: ${v.who(why.loser)}, ${handName(why.losing, v.language)}.`;
  if (PLAIN_FROM_THE_NAME.some((id) => id === why.id)) return named;
  const isSameCard = alike.some((each) => 'losing' in each && each.position === why.position);
  return isSameCard && PLAIN_FROM_ONE_CARD.some((id) => id === why.id) ? `${named} ${cardBeats(why, v)}.` : null;
}
