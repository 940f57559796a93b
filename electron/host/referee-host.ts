import { z } from 'zod';
import type { Connection } from '../store/database';
import type { ArgumentsOf, HandlersOf } from './call-types';
import type { Services } from './handlers';
import type { TableHost } from './table-host';

export interface RefereeCalls {
  'referee.judge': [string, null];
}

export const REFEREE_ARGUMENTS: ArgumentsOf<RefereeCalls> = { 'referee.judge': z.string() };

export function refereeHandlers(db: Connection, services: Services, table: TableHost): HandlersOf<RefereeCalls> {
  void [db, services, table];
  return { 'referee.judge': () => null };
}
