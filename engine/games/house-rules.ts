import { type Game, hasDraw, type Limit } from './games';

/** Each house rule with its choices. The first choice is the default. */
export const HOUSE_CHOICES = {
  button: ['moving', 'dead'],
  headsUpBlinds: ['button-small', 'button-big'],
  anteOrBlindFirst: ['ante', 'blind'],
  raiseCap: ['standard', 'three', 'four'],
  capHeadsUp: ['lifted', 'kept'],
  limitShortAllIn: ['half-bet', 'full-bet'],
  potLimitBlinds: ['true-size', 'small-as-big'],
  foldWithoutBet: ['not-offered', 'allowed'],
  allInFaceUp: ['always', 'optional'],
  studTie: ['suit', 'seat'],
  openPair: ['allowed', 'not-allowed'],
  openPairHiLo: ['allowed', 'not-allowed'],
  oddChipStud: ['all-cards', 'five-played', 'seat'],
  studShortDeck: ['reshuffle', 'reshuffle-with-spare', 'common-card'],
  commonCardOrder: ['sixth-street', 'best-hand'],
  drawFive: ['at-once', 'four-then-one'],
} as const;

export type HouseRule = keyof typeof HOUSE_CHOICES;
export type HouseRules = { readonly [Rule in HouseRule]: (typeof HOUSE_CHOICES)[Rule][number] };
export const HOUSE_RULES = Object.keys(HOUSE_CHOICES) as HouseRule[];

export const DEFAULT_HOUSE = Object.fromEntries(
  HOUSE_RULES.map((rule) => [rule, HOUSE_CHOICES[rule][0]]),
) as HouseRules;

export const PROFILE_IDS = ['default', 'roberts', 'tda'] as const;
export type ProfileId = (typeof PROFILE_IDS)[number];

export const PROFILES: Record<ProfileId, HouseRules> = {
  default: DEFAULT_HOUSE,
  roberts: { ...DEFAULT_HOUSE, button: 'dead', studTie: 'seat', openPairHiLo: 'not-allowed' },
  tda: {
    ...DEFAULT_HOUSE,
    button: 'dead',
    raiseCap: 'four',
    capHeadsUp: 'kept',
    openPair: 'not-allowed',
    openPairHiLo: 'not-allowed',
    oddChipStud: 'five-played',
  },
};

export function differingRules(house: HouseRules, from: HouseRules = DEFAULT_HOUSE): HouseRule[] {
  return HOUSE_RULES.filter((rule) => house[rule] !== from[rule]);
}

export function raisesAllowed(game: Game, house: HouseRules): number {
  return { standard: game.standardRaises, three: 3, four: 4 }[house.raiseCap];
}

export function allowsOpenPair(game: Game, house: HouseRules): boolean {
  return (game.hiLo ? house.openPairHiLo : house.openPair) === 'allowed';
}

/** Whether stud's last card must be shared, given the undealt and burned cards that are left for it. */
export function needsCommonCard({ studShortDeck }: HouseRules, cardsLeft: number, players: number): boolean {
  const burnCards = 3;
  const spare = { reshuffle: 0, 'reshuffle-with-spare': 2, 'common-card': burnCards + 1 };
  return cardsLeft < players + spare[studShortDeck];
}

/** The house rules that can make a difference in this game. */
export function relevantHouseRules(game: Game, limit: Limit): HouseRule[] {
  const blinds = game.forcedBet === 'blinds';
  const fixed = limit === 'fixed-limit';
  const matters: Record<HouseRule, boolean> = {
    button: blinds,
    headsUpBlinds: blinds,
    anteOrBlindFirst: blinds,
    raiseCap: fixed,
    capHeadsUp: fixed,
    limitShortAllIn: fixed,
    potLimitBlinds: limit === 'pot-limit',
    foldWithoutBet: true,
    allInFaceUp: true,
    studTie: !blinds,
    openPair: !blinds && !game.hiLo,
    openPairHiLo: !blinds && game.hiLo,
    oddChipStud: !blinds,
    studShortDeck: !blinds,
    commonCardOrder: !blinds,
    drawFive: hasDraw(game),
  };
  return HOUSE_RULES.filter((rule) => matters[rule]);
}
