import { beforeAll, describe, expect, test } from 'vitest';
import { LIMITS } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import { HOUSE_CHOICES, HOUSE_RULES } from '#engine/games/house-rules';
import { currentTurn, type Turn } from '#engine/hand/step';
import { distinct, range } from '#engine/lists';
import { outcomeOf } from '#engine/review/outcome';
import { RULE_IDS } from '#engine/rulings/rule-ids';
import type { Ruling } from '#engine/rulings/ruling';
import { explain } from '#engine/words/explain';
import { choiceName } from '#engine/words/house-rules';
import { type Language, LANGUAGES } from '#engine/language';
import { reasonsInLog } from '#engine/words/log';
import { headline, summary } from '#engine/review/words/outcome';
import { RULEBOOK } from '#engine/words/rulebook/rulebook';
import { transcript } from '#engine/review/words/transcript';
import { EVERY_GAME, type PlayedHand, randomHand } from '../support/random-play';
import { voice } from '../support/tables';

const BROKEN = /undefined|NaN|null|Infinity|\[object|\?| {2}| [.,:]|\.\.|\(\)|#/;
const WRONG_PERSON = {
  en: /\b[Yy]ou(’s| (is|has|was|acts|wins|gets|shows|posts|goes|takes))\b|\b(Ann|Bo) (are|were)\b(?<!and \w+ \w+)/,
  de: /\b[Dd]u (ist|hat|war|muss|darf|kann|gewinnt|bekommt|beginnt)\b|\b(ist|hat|muss|darf|bekommt|beginnt|bei|von|an) du\b(?! und|,)/,
};

/** A verb must not stand right beside "du" joined with a name: "Du und Bo liegt", "also bekommt du und Bo". */
const DU_WITH_NAME = /(^|[.:] )Du(, \w+)* und [A-Z]\w+ [a-z]|\p{Ll}t du(, \w+)* und [A-Z]/u;

function reasonsOf(turn: Turn | null): Ruling[] {
  if (!turn || turn.kind === 'draw') return [];
  if (turn.kind === 'show') return [turn.why, turn.muck.why];
  const { fold, check, call, raise } = turn;
  const sizes = raise.allowed ? [raise.whyMin, raise.whyMax, ...raise.whyOpen] : [raise.why];
  return [fold.why, check.why, call.why, ...sizes];
}

/** Everything that is said about a hand, during it and afterwards. */
function sentences({ record, states, state, events }: PlayedHand, language: Language, hero: number | null): string[] {
  const v = voice(language, hero);
  const outcome = outcomeOf(state)!;
  const lines = transcript({ ...record, info: { ...record.info, hero } }, { ok: true, state, events }, language);
  return [
    headline(outcome, v),
    summary(outcome, v),
    ...states.flatMap((each) => reasonsOf(currentTurn(each))).map((ruling) => explain(ruling, v)),
    // A shown hand's name is set off from its cards by two spaces.
    ...lines.filter((line) => line !== '').map((line) => line.trimStart().replace(/([♣♦♥♠]) {2}/, '$1 ')),
  ];
}

test.each(RULE_IDS)('the rule %s has a title and a text in both languages', (id) => {
  const { title, text } = RULEBOOK[id];
  for (const language of LANGUAGES) {
    expect(title[language]).toMatch(/^\S.*[^.\s]$/);
    expect(text[language]).toMatch(/^\S.{20,}\.$/);
  }
  expect(text.de).not.toBe(text.en);
});

test.each(HOUSE_RULES)('each choice of the house rule %s has a name of its own', (rule) => {
  for (const language of LANGUAGES) {
    const names = HOUSE_CHOICES[rule].map((choice) => choiceName(rule, choice, language));
    expect(distinct(names.filter((name) => name && !BROKEN.test(name)))).toHaveLength(HOUSE_CHOICES[rule].length);
  }
});

/** The limit has its own sentences and the game has its own, so each game is read at its usual limit, and one at all. */
const TABLES = EVERY_GAME.filter(({ game, limit }) => game === 'shortdeck' || limit === GAMES[game].usualLimit);

describe.each(TABLES)('what is said in random hands of $limit $game', ({ game, limit }) => {
  let hands: PlayedHand[];
  beforeAll(() => {
    hands = range(24).map((seed) => randomHand(game, limit, seed));
  });
  const said = (language: Language, hero: number | null) =>
    distinct(hands.flatMap((played) => sentences(played, language, hero)));

  test('gives each reason in the log once, and leaves the verdicts to the result', () => {
    const v = voice('en', 0);
    for (const { events, state } of hands) {
      const logged = reasonsInLog(events, v).flatMap((reasons) => reasons.map(({ words }) => words));
      const due = events.filter(({ type }) => type !== 'won').flatMap(({ why }) => why.map((each) => explain(each, v)));
      expect(logged.slice(0, distinct(due).length)).toEqual(distinct(due));

      const outcome = outcomeOf(state)!;
      const verdicts = outcome.pots.flatMap(({ parts }) => parts.flatMap(({ verdict }) => verdict));
      const told = [...logged, summary(outcome, v)].join(' ');
      expect(verdicts.map((why) => explain(why, v)).filter((words) => told.includes(words))).toEqual([]);
    }
  });

  test.each(LANGUAGES)('is whole in “%s”, with and without a learner at the table', (language) => {
    const [watched, played] = [said(language, null), said(language, 0)];
    const you = { en: /\b(you|your)\b/i, de: /\b(du|dir|dich)\b/i }[language];
    const faulty = (line: string) =>
      BROKEN.test(line) || WRONG_PERSON[language].test(line) || DU_WITH_NAME.test(line) || !/^\S(.*\S)?$/.test(line);
    expect([...watched, ...played].filter(faulty)).toEqual([]);
    expect(watched.filter((line) => you.test(line))).toEqual([]);
    expect(played.filter((line) => /\bAnn\b/.test(line) && !/^(Players|Spieler):/.test(line))).toEqual([]);
    expect(played.some((line) => you.test(line))).toBe(true);
  });
});

test.each(LIMITS)('%s Short Deck names no big blind where only the button posts one', (limit) => {
  const hands = range(24).map((seed) => randomHand('shortdeck', limit, seed));
  const lines = hands
    .filter(({ record }) => record.setup.house.shortDeckBlinds === 'button-blind')
    .flatMap((played) => sentences(played, 'en', 0));
  expect(lines.some((line) => line.includes('button blind'))).toBe(true);
  expect(lines.filter((line) => /(big|small) blind|both blinds/.test(line) && !line.includes('house rule'))).toEqual(
    [],
  );
});
