import { describe, expect, test } from 'vitest';
import { cardsOf } from '#engine/cards/notation';
import { GAME_IDS, gameOf, GAMES } from '#engine/games/games';
import { DEFAULT_HOUSE } from '#engine/games/house-rules';
import { distinct } from '#engine/lists';
import { CATEGORY_NAMES } from '#engine/ranking/categories';
import { RANKINGS } from '#engine/ranking/rankings';
import { NO_HAND } from '#engine/ranking/value';
import {
  CHART_IDS,
  chartOf,
  CHARTS,
  gamesCharted,
  houseRulesCharted,
  rankingsCharted,
} from '#engine/words/ranking-chart';

describe.each(RANKINGS)('the chart of $id (tag $tag)', (ranking) => {
  const rows = CHARTS[ranking.id].rows(ranking).map((row) => {
    const held = cardsOf(row.cards + (row.faded ?? ''));
    return { ...row, held, value: ranking.value(held) };
  });

  test('shows whole hands from its deck, each beating the next', () => {
    const { deck } = GAMES[gamesCharted(ranking.id)[0]!];
    for (const { held } of rows)
      expect(distinct(held).filter((card) => deck.includes(card))).toHaveLength(ranking.handSize);
    const values = rows.map(({ value }) => value);
    expect(values).toEqual(distinct(values).sort((a, b) => b - a));
    expect(values.at(-1)).toBeGreaterThan(NO_HAND);
    expect(ranking.categoryOf(values[0]!)).toBe(ranking.categories.at(-1));
  });

  test('calls a hand by no other category than its own', () => {
    for (const { name, value } of rows.filter((row) => Object.values(CATEGORY_NAMES).includes(row.name)))
      expect(name).toBe(CATEGORY_NAMES[ranking.categoryOf(value)]);
  });
});

test('the Badugi chart fades just the cards that do not play', () => {
  const ranking = rankingsCharted('badugi', DEFAULT_HOUSE)[0]!;
  for (const { cards, faded = '' } of CHARTS.badugi.rows(ranking)) {
    const held = cardsOf(cards + faded);
    expect(ranking.cardsFor(ranking.value(held), held)).toEqual(cardsOf(cards));
  }
});

test('every game opens the chart of its own rankings, under either house rule', () => {
  for (const house of [DEFAULT_HOUSE, { ...DEFAULT_HOUSE, shortDeckTrips: 'trips-first' } as const])
    for (const game of GAME_IDS)
      expect(rankingsCharted(chartOf(game), house)).toEqual(
        gameOf({ game, house }).shares.map(({ ranking }) => ranking),
      );
  expect(CHART_IDS.flatMap(houseRulesCharted)).toEqual(['shortDeckTrips']);
});
