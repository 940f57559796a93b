import type { RuleId } from '../../rulings/rule-ids';
import type { Translated } from '../../language';
import { RULEBOOK } from './rulebook';

function withRemark(rule: RuleId, remark: Translated): Translated {
  const { en, de } = RULEBOOK[rule].text;
  return { en: `${en} ${remark.en}`, de: `${de} ${remark.de}` };
}

/** Some texts speak of the moment or the game at hand, as the log needs. These state the same rules in general. */
const IN_GENERAL: Partial<Record<RuleId, Translated>> = {
  'deck.standard': {
    en: 'Poker uses 52 cards and no jokers; only Short Deck leaves some out. All of them are shuffled again for every hand.',
    de: 'Gespielt wird mit 52 Karten ohne Joker; nur Short Deck lässt einige weg. Vor jeder Hand werden alle neu gemischt.',
  },
  'deck.burn': {
    en: 'Before the flop, the turn, the river, each draw and each stud street from the fourth on, the top card is burned: it is set aside unseen. This is always done, as someone might have glimpsed it.',
    de: 'Vor Flop, Turn und River, vor jedem Tauschen und beim Stud vor jeder Street ab der vierten wird die oberste Karte verdeckt beiseitegelegt. Das geschieht immer, denn jemand könnte sie erkannt haben.',
  },
  'blind.positions': withRemark('blind.positions', {
    en: 'Short Deck usually has a button blind instead.',
    de: 'Bei Short Deck gibt es stattdessen meist einen Button Blind.',
  }),
  'blind.sizes': {
    en: 'The big blind is one minimum bet. The small blind is usually half of that, rounded down where the chips cannot be halved: blinds of 2 and 5 are common.',
    de: 'Der Big Blind entspricht dem Mindesteinsatz. Der Small Blind ist meist halb so hoch und wird abgerundet, wenn die Chips das nicht hergeben: Blinds von 2 und 5 sind üblich.',
  },
  'blind.walk': {
    en: 'If everyone folds to the big blind, that player wins without having to act.',
    de: 'Passen alle bis zum Big Blind, gewinnt er, ohne an die Reihe zu kommen.',
  },
  'action.check': {
    en: 'To check is to pass the turn on and keep your hand. You can do so only when you owe nothing.',
    de: 'Wenn du checkst, setzt du nichts und bleibst dabei. Das geht nur, wenn du nichts zu zahlen hast.',
  },
  'action.needs-opponent': {
    en: 'You can bet or raise only if some opponent has chips beyond the current bet. Otherwise nobody could answer.',
    de: 'Setzen oder erhöhen kannst du nur, wenn ein Gegner noch Chips über den aktuellen Einsatz hinaus hat. Sonst könnte niemand antworten.',
  },
  'round.ends': {
    en: 'A betting round ends when everyone who can still bet has had a turn and put in the same amount.',
    de: 'Eine Setzrunde endet, wenn alle, die noch setzen können, an der Reihe waren und gleich viel gesetzt haben.',
  },
  'round.run-out': {
    en: 'Betting takes two players with chips. Once all bets are settled and at most one has any left, the hand is played to its end without betting.',
    de: 'Zum Setzen braucht es zwei Spieler mit Chips. Sind die Einsätze ausgeglichen und hat höchstens einer noch welche, wird die Hand ohne Einsätze zu Ende gespielt.',
  },
  'limit.raise-cap.heads-up': {
    en: 'If only two players can still bet before the cap is reached, it is lifted. Once reached, it stays for that round, whoever folds afterwards.',
    de: 'Können schon vor dem Cap nur noch zwei Spieler setzen, wird es aufgehoben. Ist es einmal erreicht, bleibt es für diese Setzrunde, auch wenn danach jemand passt.',
  },
  'pot.odd-chip.same-winners': {
    en: 'If the very same players tie for high and for low, the pot is not halved but divided among them once.',
    de: 'Liegen genau dieselben Spieler bei High und bei Low gleichauf, wird der Pot nicht halbiert, sondern einmal unter ihnen geteilt.',
  },
  'showdown.when': {
    en: 'If more than one player is left after the last betting round, the cards decide. That is the showdown.',
    de: 'Ist nach der letzten Setzrunde mehr als ein Spieler übrig, entscheiden die Karten. Das ist der Showdown.',
  },
  'showdown.all-in-face-up': {
    en: 'When a player is all-in and the betting is over, every hand is turned face up and none may be mucked. In draw games that waits until after the last draw.',
    de: 'Ist ein Spieler all-in und wird nicht mehr gesetzt, werden alle Blätter aufgedeckt, und keines darf abgeworfen werden. Bei Draw-Spielen geschieht das erst nach dem letzten Tauschen.',
  },
  'hand.ranks': withRemark('hand.ranks', {
    en: 'In Short Deck a flush beats a full house.',
    de: 'Bei Short Deck schlägt ein Flush ein Full House.',
  }),
  'low.none': {
    en: 'If nobody playing for a pot shows a low, the high hand takes all of it.',
    de: 'Zeigt niemand in einem Pot ein Low, geht er ganz an die High-Hand.',
  },
  'stud.bring-in.no-option': {
    en: 'If the others only call the bring-in or fold, the round is over. Unlike a big blind, its poster gets no second turn.',
    de: 'Gehen die anderen beim Bring-in nur mit oder passen, ist die Setzrunde vorbei. Wer es gezahlt hat, kommt anders als ein Big Blind nicht noch einmal dran.',
  },
  'record.departure': {
    en: 'Rooms sometimes accept a move that the rules do not allow. Kicker names the departure and replays the hand as it was played.',
    de: 'Manche Anbieter lassen einen Zug zu, den die Regeln nicht erlauben. Kicker nennt die Abweichung und spielt die Hand so nach, wie sie gespielt wurde.',
  },
};

/** A rule's text where it is looked up. */
export function entryText(rule: RuleId): Translated {
  return IN_GENERAL[rule] ?? RULEBOOK[rule].text;
}
