import { hasButton, hasDraw, isSplit, type Limit, ownCardCount } from './definition';
import type { Game } from './games';
import { HOUSE_RULES, type HouseRule, type HouseRules } from './house-rules';

export function raisesAllowed(game: Game, house: HouseRules): number {
  return { standard: game.standardRaises, three: 3, four: 4 }[house.raiseCap];
}

export function allowsOpenPair(game: Game, house: HouseRules): boolean {
  return (isSplit(game) ? house.openPairHiLo : house.openPair) === 'allowed';
}

/** Whether stud's last card must be shared, given the undealt and burned cards that are left for it. */
export function needsCommonCard({ studShortDeck }: HouseRules, cardsLeft: number, players: number): boolean {
  const burnCards = 3;
  const spare = { reshuffle: 0, 'reshuffle-with-spare': 2, 'common-card': burnCards + 1 };
  return cardsLeft < players + spare[studShortDeck];
}

/** The house rules that can make a difference in this game. */
export function relevantHouseRules(game: Game, limit: Limit): HouseRule[] {
  const blinds = hasButton(game);
  const openPair = game.streets.some((street) => street.openPair);
  const varies = (rule: HouseRule): boolean => game.variations?.some(({ under }) => rule in under) ?? false;
  const fixed = limit === 'fixed-limit';
  const matters: Record<HouseRule, boolean> = {
    button: game.forcedBet === 'blinds',
    headsUpBlinds: game.forcedBet === 'blinds',
    anteOrBlindFirst: blinds,
    raiseCap: fixed,
    capHeadsUp: fixed,
    limitShortAllIn: fixed,
    potLimitBlinds: limit === 'pot-limit',
    foldWithoutBet: true,
    allInFaceUp: true,
    studTie: !blinds,
    openPair: openPair && !isSplit(game),
    openPairHiLo: openPair && isSplit(game),
    oddChipStud: !blinds,
    studShortDeck: !blinds,
    commonCardOrder: !blinds,
    drawFive: hasDraw(game) && ownCardCount(game) === 5,
    shortDeckTrips: varies('shortDeckTrips'),
    shortDeckBlinds: varies('shortDeckBlinds'),
  };
  return HOUSE_RULES.filter((rule) => matters[rule]);
}
