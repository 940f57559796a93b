import type { RuleId } from '../../rulings/rule-ids';

/** What players call a rule's subject at the table. German players mix both languages, so the search takes them all. */
export const SYNONYMS: Partial<Record<RuleId, string>> = {
  'action.bet': 'betten, anspielen',
  'action.call': 'callen, bezahlen, halten, limpen',
  'action.check': 'schieben, klopfen, knock',
  'action.fold': 'folden, aussteigen, wegwerfen, lay down',
  'action.raise': 'raisen, re-raise, 3-bet',
  'blind.big-option': 'option',
  'button.moves': 'dealer button, Geber, Position',
  'chips.table-stakes': 'shove, push, rebuy, Nachkaufen',
  'draw.any-number': 'discard, ablegen, Kartentausch',
  'hand.full-house': 'boat',
  'hand.kickers': 'side card, Beikarte',
  'hand.ranks': 'royal flush, trips, set, quads, Rangliste, Reihenfolge der Hände, Wertigkeit',
  'hand.two-pair': 'three pair, drei Paare',
  'hand.wheel': 'bicycle',
  'holdem.streets': 'preflop, pocket cards',
  'low.qualifier': 'eight or better, 8 or better',
  'pot.side-pots': 'Nebenpot, Seitenpot, sidepot',
  'pot.split': 'split pot, chop, tie, Unentschieden, Gleichstand',
  'raise.minimum': 'min-raise, minraise, Mindestraise',
  'record.several-boards': 'run it twice',
  'stud.bring-in.lowest-card': 'door card',
};
