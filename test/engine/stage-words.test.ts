import { describe, expect, test } from 'vitest';
import type { Limit } from '#engine/games/definition';
import { GAME_IDS, type GameId, GAMES } from '#engine/games/games';
import { stagesOf } from '#engine/games/stages';
import { LANGUAGES } from '#engine/language';
import { distinct } from '#engine/lists';
import { whatChanges } from '#engine/words/game-change';
import { stageWords } from '#engine/words/stages';
import { setupOf, type Table, voice } from '../support/tables';

const tableOf = (game: GameId, more: Partial<Table> = {}) =>
  setupOf({ game, stacks: 3, bringIn: 2, limit: GAMES[game].usualLimit, ...more });
const about = (game: GameId, more?: Partial<Table>) =>
  stageWords(tableOf(game, more), voice('en')).map((stage) => stage.about);

describe('the streets explained', () => {
  test.each(GAME_IDS)('each stage of %s has a name of its own and whole sentences', (game) => {
    for (const language of LANGUAGES) {
      const stages = stageWords(tableOf(game), voice(language));
      expect(distinct(stages.map(({ name }) => name))).toHaveLength(stagesOf(GAMES[game]).length);
      expect(stages.filter((stage) => !/^[A-Z](?!.*(undefined| {2})).+\.$/.test(stage.about))).toEqual([]);
    }
  });

  test.each<[GameId, number, string]>([
    ['omaha6', 1, 'six hole cards'],
    ['courchevel', 1, 'The first community card is turned up now'],
    ['courchevel', 2, 'Two more community cards'],
    ['badugi', 1, 'a hand of four cards'],
    ['badugi', 2, 'the first of three draws. In turn, each player may discard up to four cards'],
    ['triple27', 5, 'One more draw is to come. From here on the stakes go up'],
    ['triple27', 6, 'the last draw'],
    ['single27', 4, 'The ace is high'],
    ['razz', 1, 'The highest upcard must post the bring-in'],
    ['razz', 2, 'the lowest hand showing acts first'],
    ['razz', 2, 'even with an open pair'],
    ['stud', 1, 'The lowest upcard must post the bring-in'],
    ['shortdeck', 0, 'The button alone also posts a blind of 10'],
    ['shortdeck', 1, 'no twos to fives'],
    ['shortdeck', 5, 'A flush beats a full house'],
  ])('%s, stage %i: %s', (game, stage, words) => {
    expect(about(game)[stage]).toContain(words);
  });

  test('go by the blinds that were posted, whatever the house rule says', () => {
    const { stakes, posts } = tableOf('holdem');
    expect(about('shortdeck', { setup: { stakes, posts } })[0]).toContain('The small blind of 5 and the big blind');
  });

  test('name a house’s ranking only where it holds', () => {
    const house = { shortDeckTrips: 'trips-first' } as const;
    expect(about('shortdeck', { house }).at(-1)).toContain('three of a kind beats a straight');
    expect([about('shortdeck').at(-1), about('holdem', { house }).at(-1)].join()).not.toContain('three of a kind');
  });
});

describe('a change of game', () => {
  const played = (game: GameId, limit: Limit = 'fixed-limit') => ({ game: GAMES[game], limit });

  test('is told in three lines, which say what stays', () => {
    expect(whatChanges(played('stud'), played('razz'), 'en').map(({ text, isNew }) => [text, isNew])).toEqual([
      ['As before. Seven cards of your own, four of them face up, and no board.', false],
      ['The highest hand wins the whole pot. Pairs are good again, and the ace is high.', true],
      ['Still fixed limit. Everyone antes, and the lowest upcard brings in.', true],
    ]);
  });

  test('sets the new cards and limit against the old', () => {
    const [cards, , betting] = whatChanges(played('omaha', 'pot-limit'), played('holdem', 'no-limit'), 'de');
    expect(cards!.text).toBe('Vier statt zwei eigene Karten und fünf auf dem Board. Genau zwei eigene spielen.');
    expect(betting!.text).toMatch(/^Pot Limit/);
  });

  test.each(GAME_IDS)('to %s has something new after any other game, and is all new after none', (game) => {
    const news = (before: GameId | null) =>
      whatChanges(played(game), before && played(before), 'en').filter(({ isNew }) => isNew).length;
    expect(GAME_IDS.filter((before) => news(before) === 0)).toEqual([game]);
    expect(news(null)).toBe(3);
  });
});
