import { defineStore } from 'pinia';
import type { RuleId } from '#engine/rulings/rule-ids';
import type { RuleSearch } from '#engine/words/rulebook/search';

/** The search and the place in the rulebook, which outlive the screen. Without a `rule`, the glossary was open. */
export const useRulebook = defineStore('rulebook', {
  state: (): { wanted: RuleSearch; place: { rule?: RuleId; scrolled: number } } => ({
    wanted: { query: '' },
    place: { scrolled: 0 },
  }),
});
