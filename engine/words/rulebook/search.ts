import type { GameId } from '../../games/games';
import { RULE_IDS, type RuleId, type Topic } from '../../rulings/rule-ids';
import { GLOSSARY, type Term } from '../glossary';
import type { Language } from '../language';
import { entryText } from './entry-text';
import { RULEBOOK } from './rulebook';
import { gamesOf } from './scope';
import { SYNONYMS } from './synonyms';
import { topicOf } from './topics';

export interface RuleSearch {
  query: string;
  game?: GameId;
  topic?: Topic;
}

interface Found {
  rules: RuleId[];
  /** The first rule whose title fits, or else a synonym, or else anything. */
  best: RuleId | undefined;
  terms: Term[];
}

const bare = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/[^a-z0-9\s]/g, '');

/** "Erhöhung" is found as "erhohung" and as "erhoehung"; "all-in" also as "allin" and "all in". */
function matcher(query: string): (...texts: string[]) => boolean {
  const words = query
    .split(/[\s-]+/)
    .map(bare)
    .filter(Boolean);
  return (...texts) => {
    const text = texts.join(' ');
    const spellings = `${bare(text)} ${bare(text.replace(/[äöü]/gi, '$&e'))}`;
    return words.every((word) => spellings.includes(word));
  };
}

export function search({ query, game, topic }: RuleSearch, language: Language): Found {
  const fits = matcher(query);
  const inScope = (rule: RuleId): boolean =>
    (!game || gamesOf(rule).includes(game)) && (!topic || topicOf(rule) === topic);
  const title = (rule: RuleId): string => RULEBOOK[rule].title[language];
  const termsFor = (rule: RuleId): string[] =>
    GLOSSARY.filter((term) => term.rule === rule).map(({ name }) => name[language]);
  const rules = RULE_IDS.filter(
    (rule) => inScope(rule) && fits(title(rule), SYNONYMS[rule] ?? '', entryText(rule)[language], ...termsFor(rule)),
  );
  const terms = GLOSSARY.filter(({ rule, name, meaning }) => inScope(rule) && fits(name[language], meaning[language]));
  return {
    rules,
    best: rules.find((rule) => fits(title(rule))) ?? rules.find((rule) => fits(SYNONYMS[rule] ?? '')) ?? rules[0],
    terms: terms.sort((a, b) => a.name[language].localeCompare(b.name[language], language)),
  };
}
