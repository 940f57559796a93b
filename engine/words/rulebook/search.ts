import type { GameId } from '../../games/games';
import { distinct } from '../../lists';
import { RULE_IDS, type RuleId, type Topic } from '../../rulings/rule-ids';
import { GLOSSARY, type Term } from '../glossary';
import type { Language, Translated } from '../../language';
import { entryText } from './entry-text';
import { areIn, beginWordsIn, isSame, isSpelledAs, type Words, wordsOf } from './matching';
import { RULEBOOK } from './rulebook';
import { gamesOf } from './scope';
import { SYNONYMS } from './synonyms';
import { TOPIC_NAMES, topicOf } from './topics';

export interface RuleSearch {
  query: string;
  game?: GameId;
  topic?: Topic;
}

interface Found {
  rules: RuleId[];
  terms: Term[];
  /** The best come first. Without words to look for, rules are in the book's order and terms in the alphabet's. */
  isRanked: boolean;
}

/** Names count in both languages, since German players mix them. */
interface Entry {
  names: Words[];
  text: Record<Language, Words>;
}

const both = ({ en, de }: Translated): string[] => [en, de];
/** "Flop, turn, river" and "Passen (Fold)" hold several names. */
const namesIn = (lists: string[]): Words[] =>
  lists.flatMap((list) => list.split(/[,()]/).map(wordsOf)).filter((words) => words.length > 0);

function entryOf(names: Words[], ...texts: Translated[]): Entry {
  const inLanguage = (language: Language): Words => [
    ...names.flat(),
    ...texts.flatMap((text) => wordsOf(text[language])),
  ];
  return { names, text: { en: inLanguage('en'), de: inLanguage('de') } };
}

const RULES = RULE_IDS.map((rule) => {
  const terms = GLOSSARY.filter((term) => term.rule === rule).flatMap(({ name }) => both(name));
  const names = [...both(RULEBOOK[rule].title).map(wordsOf), ...namesIn([SYNONYMS[rule] ?? '', ...terms])];
  return { rule, ...entryOf(names, entryText(rule), TOPIC_NAMES[topicOf(rule)]) };
});
const TERMS = GLOSSARY.map((term) => ({
  term,
  rule: term.rule,
  ...entryOf([...both(term.name).map(wordsOf), ...namesIn(both(term.name))], term.meaning),
}));

type Fit = (entry: Entry) => boolean;

/**
 * The ways in which an entry can fit, the best first, in rounds. The first round that finds anything is the last:
 * where some rules are about a word, those that only mention it are left out.
 */
function roundsFor(words: Words, language: Language): Fit[][] {
  const named =
    (fits: (name: Words) => boolean): Fit =>
    ({ names }) =>
      names.some(fits);
  return [
    [named((name) => isSame(words, name)), named((name) => areIn(words, name))],
    [named((name) => beginWordsIn(words, name)), ({ text }) => beginWordsIn(words, text[language])],
    [({ text }) => beginWordsIn(words, [...text.en, ...text.de])],
    // A whole question, which holds a rule's name.
    [named((name) => name.length > 1 && areIn(name, words)), named((name) => areIn(name, words))],
  ];
}

export function search({ query, game, topic }: RuleSearch, language: Language): Found {
  const inScope = ({ rule }: { rule: RuleId }): boolean =>
    (!game || gamesOf(rule).includes(game)) && (!topic || topicOf(rule) === topic);
  const rules = RULES.filter(inScope);
  const terms = TERMS.filter(inScope).sort((a, b) =>
    a.term.name[language].localeCompare(b.term.name[language], language),
  );
  const words = wordsOf(query);
  if (words.length === 0)
    return { rules: rules.map(({ rule }) => rule), terms: terms.map(({ term }) => term), isRanked: false };

  const round = roundsFor(words, language).find((fits) => fits.some((fit) => [...rules, ...terms].some(fit))) ?? [];
  // Terms are shown ahead of the rules, so they must fit as well as the best of those.
  const best = round.find((fit) => [...rules, ...terms].some(fit));
  const isExact: Fit = ({ names }) => names.some((name) => isSpelledAs(words, name));
  return {
    rules: distinct([isExact, ...round].flatMap((fit) => rules.filter(fit).map(({ rule }) => rule))),
    terms: best ? terms.filter(best).map(({ term }) => term) : [],
    isRanked: true,
  };
}
