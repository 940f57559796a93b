import { type GameId, GAMES } from '../../games/games';
import { relevantHouseRules } from '../../games/house-effects';
import { HOUSE_RULES, type HouseRule } from '../../games/house-rules';
import type { Translated } from '../../language';
import type { RuleId } from '../../rulings/rule-ids';
import { gamesOf } from './scope';

/** How houses differ on each point, and the entries that it bears on. */
export const HOUSE_NOTES: Record<HouseRule, Translated & { rules: RuleId[] }> = {
  button: {
    rules: ['button.moves', 'button.bust.moving', 'button.bust.dead'],
    en: 'When a player leaves, some houses simply move the button to the next player. Others, and most tournaments, let it rest on an empty seat so that nobody skips the big blind.',
    de: 'Scheidet jemand aus, geben manche Häuser den Button einfach an den nächsten Spieler. Andere, auch die meisten Turniere, lassen ihn auf einem leeren Platz liegen, damit niemand den Big Blind überspringt.',
  },
  headsUpBlinds: {
    rules: ['button.heads-up', 'button.heads-up.transition'],
    en: 'Almost everywhere the button posts the small blind. Some home games keep counting to the left as at a full table, which gives the button the big blind.',
    de: 'Fast überall setzt der Button den Small Blind. Manche private Runde zählt wie am vollen Tisch nach links weiter; dann trifft den Button der Big Blind.',
  },
  anteOrBlindFirst: {
    rules: ['ante.short', 'blind.short', 'record.table-ante'],
    en: 'A stack that cannot pay both usually pays the ante first. Tournaments in which the big blind antes for the table tend to take the blind first.',
    de: 'Reicht ein Stack nicht für beides, wird meist zuerst das Ante bezahlt. Turniere, in denen der Big Blind das Ante für alle zahlt, nehmen eher zuerst den Blind.',
  },
  raiseCap: {
    rules: ['limit.raise-cap'],
    en: 'Most houses stop after three raises, others after four. Some allow the fourth only in games with a single draw, which have just two betting rounds.',
    de: 'In den meisten Häusern ist nach drei Erhöhungen Schluss, in anderen nach vier. Manche erlauben die vierte nur in Spielen mit einem einzigen Kartentausch, die bloß zwei Setzrunden haben.',
  },
  capHeadsUp: {
    rules: ['limit.raise-cap.heads-up', 'limit.raise-cap'],
    en: 'Cash games often let two players raise each other without a cap. Tournaments keep it until only two are left in the whole event.',
    de: 'Im Cash Game dürfen zwei Spieler oft ohne Cap erhöhen. In Turnieren bleibt es, bis im ganzen Turnier nur noch zwei übrig sind.',
  },
  limitShortAllIn: {
    rules: [
      'limit.half-bet.counts',
      'limit.half-bet.falls-short',
      'limit.half-bet.reopen',
      'stud.completion.short-all-in',
    ],
    en: 'The usual line is half a bet. In some online rooms an all-in counts, and reopens the betting, only from a whole bet.',
    de: 'Üblich ist die Grenze von einem halben Einsatz. Bei manchen Online-Anbietern zählt ein All-in erst ab einem ganzen und eröffnet erst dann die Setzrunde neu.',
  },
  potLimitBlinds: {
    rules: ['pot-limit.maximum', 'pot-limit.short-blind'],
    en: 'Some cash games round the small blind up to a big one in the first round. The first raise may then go to four big blinds, not three and a half as with blinds of 1 and 2.',
    de: 'Manche Cash Games runden den Small Blind in der ersten Setzrunde auf einen Big Blind auf. Die erste Erhöhung darf dann auf vier Big Blinds gehen statt, wie bei Blinds von 1 und 2, auf dreieinhalb.',
  },
  foldWithoutBet: {
    rules: ['action.fold', 'record.open-fold'],
    en: 'Card rooms accept a fold when a check is free, though tournaments may penalise it. It can only lose, so a table need not offer it.',
    de: 'Im Casino gilt Passen auch dann, wenn Checken nichts kostet; in Turnieren kann es eine Strafe geben. Es kann nur schaden, deshalb muss ein Tisch es nicht anbieten.',
  },
  allInFaceUp: {
    rules: ['showdown.all-in-face-up', 'showdown.order.side-pots', 'showdown.muck'],
    en: 'Tournaments turn every hand up after an all-in. Many cash games wait for the showdown, where a player may still muck.',
    de: 'In Turnieren werden nach einem All-in alle Blätter aufgedeckt. Viele Cash Games warten bis zum Showdown, wo man noch abwerfen darf.',
  },
  studTie: {
    rules: ['stud.first-to-act.tie', 'razz.first-to-act'],
    en: 'Tournaments break the tie by suit. Many cash games let the player start who is dealt to first.',
    de: 'In Turnieren entscheidet die Farbe. In vielen Cash Games beginnt, wer seine Karten zuerst bekommt.',
  },
  openPair: {
    rules: ['stud.open-pair', 'stud.open-pair.stays-big'],
    en: 'Cash games usually allow the big bet on an open pair. Tournaments usually stay with the small one.',
    de: 'Cash Games erlauben bei einem offenen Paar meist die Big Bet. Turniere bleiben meist bei der Small Bet.',
  },
  openPairHiLo: {
    rules: ['stud.open-pair', 'stud.open-pair.stays-big', 'stud.hi-lo.same-play'],
    en: 'In Hi-Lo most houses allow no big bet on an open pair. Kicker’s standard, which allows it, is the unusual choice.',
    de: 'Bei Hi-Lo erlauben die meisten Häuser trotz offenem Paar keine Big Bet. Kickers Standard, der sie erlaubt, ist die Ausnahme.',
  },
  oddChipStud: {
    rules: ['pot.odd-chip.stud', 'razz.odd-chip'],
    en: 'Some houses look at all of a winner’s own cards. Tournaments look for the highest among the five that play, and online rooms often go by seat.',
    de: 'Manche Häuser betrachten alle eigenen Karten eines Gewinners. In Turnieren zählt die höchste der fünf gespielten, online oft der Sitzplatz.',
  },
  studShortDeck: {
    rules: ['stud.deck-runs-out'],
    en: 'Some houses reshuffle the burn cards whenever that gives everyone a card, others only if two would be left over. Some never do, and go straight to a common card.',
    de: 'Manche Häuser mischen die Burn-Karten ein, sobald es damit für alle reicht, andere nur, wenn zwei Karten übrig bleiben. Wieder andere legen gleich eine Gemeinschaftskarte.',
  },
  commonCardOrder: {
    rules: ['stud.common-card.first-to-act'],
    en: 'Some houses add the common card to everyone’s upcards, so a different player may start than on sixth street.',
    de: 'Manche Häuser rechnen die Gemeinschaftskarte zu den offenen Karten. Dann kann jemand anderes beginnen als auf der Sixth Street.',
  },
  drawFive: {
    rules: ['draw.five-at-once'],
    en: 'Online, all five cards come together. Some card rooms deal four, and the fifth once the others have drawn.',
    de: 'Online kommen alle fünf Karten auf einmal. Manche Casinos geben vier und die fünfte erst, wenn die anderen getauscht haben.',
  },
  shortDeckTrips: {
    rules: ['short-deck.ranking'],
    en: 'With 36 cards a straight comes more often than three of a kind, so some rooms rank it lower. Most keep the familiar order.',
    de: 'Mit 36 Karten kommt eine Straße häufiger als ein Drilling, deshalb werten manche Anbieter sie niedriger. Die meisten bleiben bei der gewohnten Reihenfolge.',
  },
  shortDeckBlinds: {
    rules: ['short-deck.button-blind'],
    en: 'Short Deck is usually played with antes and a blind on the button. Some rooms use a small and a big blind, as in Hold’em.',
    de: 'Short Deck wird meist mit Antes und einem Blind auf dem Button gespielt. Manche Anbieter nehmen Small Blind und Big Blind wie bei Hold’em.',
  },
};

export function houseRulesOf(rule: RuleId): HouseRule[] {
  return HOUSE_RULES.filter((each) => HOUSE_NOTES[each].rules.includes(rule));
}

/** The games of an entry in which a house rule can make a difference. */
export function gamesAffected(rule: RuleId, houseRule: HouseRule): GameId[] {
  return gamesOf(rule).filter((id) =>
    GAMES[id].limits.some((limit) => relevantHouseRules(GAMES[id], limit).includes(houseRule)),
  );
}
