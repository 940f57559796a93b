import type { RuleOf } from '../../rulings/rule-ids';
import { blinds, captioned, type Example, hand, stud } from './example';
import { nextHand } from './next-hand';

/** No single hand shows a rotation, so each of these is the first hand after a change of game. */
export const MIXED_EXAMPLES: Record<RuleOf<'mixed'>, Example> = {
  'mixed.order': captioned(
    hand(stud(['9s 8d Ah', '4s 2d Qc', '5s 6c 8h'], { game: 'razz' }), '|'),
    'This H.O.R.S.E. table has played Hold’em and Omaha Hi-Lo, the H and the O. Now it is R for Razz. Stud and Stud Hi-Lo follow, and then Hold’em again.',
    'Dieser H.O.R.S.E.-Tisch hat Hold’em und Omaha Hi-Lo gespielt, das H und das O. Jetzt kommt R wie Razz. Es folgen Stud und Stud Hi-Lo und dann wieder Hold’em.',
  ),
  'mixed.change': captioned(
    hand(blinds([260, 145, 195], { game: 'omaha8' }), '|'),
    'Hands 1 to 8 of this H.O.R.S.E. table were Hold’em. Hand 9 is Omaha Hi-Lo, and everyone plays on with the chips that Hold’em left them.',
    'Die Hände 1 bis 8 an diesem H.O.R.S.E.-Tisch waren Hold’em. Hand 9 ist Omaha Hi-Lo, und alle spielen mit den Chips weiter, die sie nach Hold’em hatten.',
  ),
  'mixed.button': captioned(
    nextHand(['Anton', 'Bea', 'Theo', 'Rosa', 'Emil']),
    'In this 8-Game, Emil had the button in the last hand of Omaha Hi-Lo. It moved on to Anton and lay there through Razz, Stud and Stud Hi-Lo. Now Hold’em starts with Anton on the button.',
    'In diesem 8-Game hatte Emil in der letzten Hand Omaha Hi-Lo den Button. Er rückte zu Anton weiter und blieb während Razz, Stud und Stud Hi-Lo dort liegen. Jetzt beginnt Hold’em mit Anton auf dem Button.',
  ),
};
