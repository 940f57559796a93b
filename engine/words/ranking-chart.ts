import { gameOf, GAME_IDS, type GameId, GAMES } from '../games/games';
import { HOUSE_RULES, type HouseRule, type HouseRules } from '../games/house-rules';
import type { Translated } from '../language';
import { at } from '../lists';
import { CATEGORY_NAMES, type Category, HIGH_CATEGORIES, type HighCategory } from '../ranking/categories';
import type { Ranking, RankingId } from '../ranking/ranking';
import type { RuleId } from '../rulings/rule-ids';

export interface ChartRow {
  cards: string;
  /** Kickers, or cards that do not play. */
  faded?: string;
  name: Translated;
  meaning?: Translated;
}

export interface Chart {
  /** What a learner picks it by. */
  name: Translated;
  heading: Translated;
  /** The rules that say in words what the rows show. */
  rules: RuleId[];
  /** The best first. */
  rows(ranking: Ranking): ChartRow[];
}

/** No card is below the six, so that they serve a short deck too. */
const PATTERNS: Record<HighCategory, Omit<ChartRow, 'name'>> = {
  'straight-flush': {
    cards: 'JhTh9h8h7h',
    meaning: {
      en: 'Five in a row, all of one suit. Up to the ace it is a royal flush.',
      de: 'Fünf in Folge, alle in einer Farbe. Bis zum Ass ist es ein Royal Flush.',
    },
  },
  quads: {
    cards: 'QsQhQdQc',
    faded: '6s',
    meaning: { en: 'All four cards of one rank.', de: 'Alle vier Karten eines Werts.' },
  },
  'full-house': {
    cards: '8s8h8dKcKh',
    meaning: { en: 'Three of a kind and a pair.', de: 'Ein Drilling und ein Paar.' },
  },
  flush: { cards: 'AdJd9d8d6d', meaning: { en: 'Any five of one suit.', de: 'Fünf beliebige Karten einer Farbe.' } },
  straight: {
    cards: 'Tc9d8s7h6c',
    meaning: {
      en: 'Five in a row. The ace can be high or low.',
      de: 'Fünf in Folge. Das Ass zählt hoch oder niedrig.',
    },
  },
  trips: {
    cards: '7s7h7c',
    faded: 'Kd9s',
    meaning: { en: 'Three cards of one rank.', de: 'Drei Karten eines Werts.' },
  },
  'two-pair': {
    cards: 'JsJd6h6c',
    faded: 'As',
    meaning: { en: 'Two different pairs.', de: 'Zwei verschiedene Paare.' },
  },
  pair: { cards: 'ThTc', faded: 'As8d7c', meaning: { en: 'Two cards of one rank.', de: 'Zwei Karten eines Werts.' } },
  'high-card': { cards: 'Ac', faded: 'Qh9s7d6h', meaning: { en: 'None of the above.', de: 'Nichts von alledem.' } },
};

const isPattern = (category: Category): category is HighCategory => HIGH_CATEGORIES.some((each) => each === category);

function patternRows({ categories }: Ranking): ChartRow[] {
  return categories
    .filter(isPattern)
    .map((category) => ({ ...PATTERNS[category], name: CATEGORY_NAMES[category] }))
    .reverse();
}

const EIGHT_OR_BETTER: ChartRow[] = [
  { cards: '5d4c3h2sAd', name: { en: 'The best low', de: 'Das beste Low' } },
  { cards: '6s4h3d2cAs', name: { en: 'The second best', de: 'Das zweitbeste' } },
  {
    cards: '7h6d5c4s3h',
    name: { en: 'Any low that tops out at seven…', de: 'Jedes Low, das nur bis zur Sieben reicht, …' },
  },
  { cards: '8c4d3s2hAc', name: { en: '…beats any with an eight', de: '… schlägt jedes mit einer Acht' } },
  { cards: '8d7s6h5d4c', name: { en: 'The worst low that counts', de: 'Das schlechteste gültige Low' } },
];

const ACE_TO_FIVE: ChartRow[] = [
  {
    cards: '5d4c3h2sAd',
    name: CATEGORY_NAMES['five-low'],
    meaning: { en: 'The best hand. The straight does no harm.', de: 'Das beste Blatt. Die Straße schadet nicht.' },
  },
  {
    cards: '6h4h3h2hAh',
    name: CATEGORY_NAMES['six-low'],
    meaning: {
      en: 'The second best. A flush does no harm either.',
      de: 'Das zweitbeste. Auch ein Flush schadet nicht.',
    },
  },
  {
    cards: '7h6d5c4s2h',
    name: CATEGORY_NAMES['seven-low'],
    meaning: { en: 'The highest card counts first.', de: 'Die höchste Karte zählt zuerst.' },
  },
  {
    cards: '8c4d3s2hAc',
    name: CATEGORY_NAMES['eight-low'],
    meaning: {
      en: 'Loses to any seven low, however low the rest.',
      de: 'Verliert gegen jedes Siebener-Low, so niedrig der Rest auch ist.',
    },
  },
  {
    cards: 'KdQsJhTd9c',
    name: CATEGORY_NAMES['king-low'],
    meaning: { en: 'The worst hand without a pair.', de: 'Das schlechteste Blatt ohne Paar.' },
  },
  {
    cards: 'AsAh4d3c2s',
    name: CATEGORY_NAMES.pair,
    meaning: { en: 'Aces are the lowest pair, and so the best.', de: 'Asse sind das niedrigste Paar, also das beste.' },
  },
  {
    cards: '3s3d2h2cAs',
    name: CATEGORY_NAMES['two-pair'],
    meaning: {
      en: 'Then three of a kind, a full house and four of a kind.',
      de: 'Danach kommen Drilling, Full House und Vierling.',
    },
  },
];

const DEUCE_TO_SEVEN: ChartRow[] = [
  {
    cards: '7h5s4d3c2h',
    name: CATEGORY_NAMES['seven-low'],
    meaning: { en: 'The best hand: no straight, no flush.', de: 'Das beste Blatt: keine Straße, kein Flush.' },
  },
  {
    cards: '8s5d4h3c2s',
    name: CATEGORY_NAMES['eight-low'],
    meaning: {
      en: 'The highest card counts first, then the next.',
      de: 'Die höchste Karte zählt zuerst, dann die nächste.',
    },
  },
  {
    cards: 'KdQsJhTd8c',
    name: CATEGORY_NAMES['king-low'],
    meaning: { en: 'Still beats any hand with an ace.', de: 'Schlägt immer noch jedes Blatt mit einem Ass.' },
  },
  {
    cards: 'Ad5c4h3s2d',
    name: CATEGORY_NAMES['ace-high'],
    meaning: {
      en: 'The ace is only high, so this is no straight.',
      de: 'Das Ass zählt nur hoch, also ist das keine Straße.',
    },
  },
  {
    cards: '2s2h5d4c3s',
    name: CATEGORY_NAMES.pair,
    meaning: {
      en: 'Twos are the best pair. Then two pair and three of a kind.',
      de: 'Zweien sind das beste Paar. Danach: zwei Paare und Drilling.',
    },
  },
  {
    cards: '6c5d4s3h2c',
    name: CATEGORY_NAMES.straight,
    meaning: {
      en: 'Looks low, but loses even to three of a kind.',
      de: 'Sieht niedrig aus, verliert aber sogar gegen einen Drilling.',
    },
  },
  {
    cards: '7d5d4d3d2d',
    name: CATEGORY_NAMES.flush,
    meaning: {
      en: 'Only a full house, four of a kind and a straight flush are worse.',
      de: 'Schlechter sind nur Full House, Vierling und Straight Flush.',
    },
  },
];

const BADUGI: ChartRow[] = [
  {
    cards: '4c3d2hAs',
    name: { en: 'The best badugi', de: 'Das beste Badugi' },
    meaning: { en: 'Four ranks in four suits.', de: 'Vier Werte in vier Farben.' },
  },
  {
    cards: '8s6h3d2c',
    name: { en: 'An eight badugi', de: 'Ein Achter-Badugi' },
    meaning: { en: 'The highest card counts first.', de: 'Die höchste Karte zählt zuerst.' },
  },
  {
    cards: 'KhQsJcTd',
    name: { en: 'The worst badugi', de: 'Das schlechteste Badugi' },
    meaning: { en: 'Still beats any three cards.', de: 'Schlägt immer noch jedes Drei-Karten-Blatt.' },
  },
  {
    cards: '3d2hAs',
    faded: '4d',
    name: CATEGORY_NAMES['three-card'],
    meaning: {
      en: 'A suit comes twice, so one of the two does not play.',
      de: 'Eine Farbe kommt doppelt vor, also spielt eine der beiden Karten nicht.',
    },
  },
  {
    cards: '7c5d2s',
    faded: '7h',
    name: CATEGORY_NAMES['three-card'],
    meaning: { en: 'The same goes for a pair.', de: 'Dasselbe gilt für ein Paar.' },
  },
  {
    cards: '2hAs',
    faded: '6h5s',
    name: CATEGORY_NAMES['two-card'],
    meaning: { en: 'Only two suits.', de: 'Nur zwei Farben.' },
  },
  {
    cards: 'Ac',
    faded: '9c6c3c',
    name: CATEGORY_NAMES['one-card'],
    meaning: {
      en: 'All of one suit: the lowest plays alone.',
      de: 'Alle in einer Farbe: Die niedrigste spielt allein.',
    },
  },
];

const HIGH_HEADING = {
  en: 'High hands, the best first (kickers faded)',
  de: 'High-Hände, die beste zuerst (Kicker abgedunkelt)',
};
const LOW_HEADING = { en: 'Low hands, the best first', de: 'Low-Blätter, das beste zuerst' };
const sameInBoth = (name: string): Translated => ({ en: name, de: name });

export const CHARTS: Record<RankingId, Chart> = {
  high: {
    name: sameInBoth('High'),
    heading: HIGH_HEADING,
    rules: ['hand.five-cards', 'hand.kickers', 'hand.suits-equal'],
    rows: patternRows,
  },
  'eight-or-better': {
    name: { en: 'Hi-Lo (eight or better)', de: 'Hi-Lo (8 or Better)' },
    heading: LOW_HEADING,
    rules: ['low.qualifier', 'low.compare'],
    rows: () => EIGHT_OR_BETTER,
  },
  'ace-to-five': {
    name: { en: 'Ace-to-five (Razz)', de: 'Ace-to-Five (Razz)' },
    heading: LOW_HEADING,
    rules: ['ace-five.ranking', 'ace-five.pairs'],
    rows: () => ACE_TO_FIVE,
  },
  'deuce-to-seven': {
    name: { en: 'Deuce-to-seven', de: 'Deuce-to-Seven' },
    heading: LOW_HEADING,
    rules: ['deuce-seven.ranking', 'deuce-seven.no-wheel'],
    rows: () => DEUCE_TO_SEVEN,
  },
  badugi: {
    name: sameInBoth('Badugi'),
    heading: {
      en: 'The best first (faded cards do not play)',
      de: 'Das beste zuerst (abgedunkelte Karten spielen nicht)',
    },
    rules: ['badugi.hand', 'badugi.compare'],
    rows: () => BADUGI,
  },
  'short-deck': {
    name: sameInBoth('Short Deck'),
    heading: HIGH_HEADING,
    rules: ['short-deck.deck', 'short-deck.ranking'],
    rows: patternRows,
  },
};

export const CHART_IDS = Object.keys(CHARTS) as RankingId[];

/** A split game goes by its last share, which sets it apart. */
export function chartOf(game: GameId): RankingId {
  const { shares } = GAMES[game];
  return at(shares, shares.length - 1).ranking.id;
}

export function gamesCharted(chart: RankingId): GameId[] {
  return GAME_IDS.filter((game) => chartOf(game) === chart);
}

/** The rankings to show under a chart's name, one for each share of the pot. */
export function rankingsCharted(chart: RankingId, house: HouseRules): Ranking[] {
  return gameOf({ game: at(gamesCharted(chart), 0), house }).shares.map(({ ranking }) => ranking);
}

/** The house rules that change a chart's order. */
export function houseRulesCharted(chart: RankingId): HouseRule[] {
  const variations = gamesCharted(chart).flatMap((game) => GAMES[game].variations ?? []);
  return HOUSE_RULES.filter((rule) => variations.some(({ under, changes }) => rule in under && changes.shares));
}
