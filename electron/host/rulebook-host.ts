import { z } from 'zod';
import type { Connection } from '../store/database';
import type { ArgumentsOf, HandlersOf } from './call-types';
import type { Services } from './handlers';

export interface RulebookCalls {
  'rules.example': [string, null];
}

export const RULEBOOK_ARGUMENTS: ArgumentsOf<RulebookCalls> = { 'rules.example': z.string() };

export function rulebookHandlers(db: Connection, services: Services): HandlersOf<RulebookCalls> {
  void [db, services];
  return { 'rules.example': () => null };
}
