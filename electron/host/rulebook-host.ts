import { z } from 'zod';
import { RULE_IDS, type RuleId } from '#engine/rulings/rule-ids';
import type { ShownExample } from '#engine/training/examples/show';
import type { ArgumentsOf, HandlersOf } from './call-types';

export interface RulebookCalls {
  'rules.example': [RuleId, ShownExample];
}

export const RULEBOOK_ARGUMENTS: ArgumentsOf<RulebookCalls> = { 'rules.example': z.enum(RULE_IDS) };

export const RULEBOOK_HANDLERS: HandlersOf<RulebookCalls> = {
  'rules.example': async (rule) => (await import('#engine/training/examples/show')).showExample(rule),
};
