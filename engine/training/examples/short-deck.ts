import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, type Example, hand, seated, showdown } from './example';

export const SHORT_DECK_EXAMPLES: Record<RuleOf<'short-deck'>, Example> = {
  'short-deck.deck': showdown('shortdeck', ['Ah 6c', 'Ks Qd'], '7d 8s 9h Kc Qh', 'Ah 6c 7d 8s 9h'),
  'short-deck.ranking': showdown('shortdeck', ['Ah 7h', 'Ks Kd'], 'Kh 9h 6h 9c Js'),
  'short-deck.button-blind': hand(blinds(seated(3), { game: 'shortdeck' }), 'p1 cc, p2 cc'),
};
