import type { Reply } from '../contract';
import type { Connection } from '../store/database';
import { dispatch } from './dispatch';
import { createHandlers, type Services } from './handlers';

/** Answers the window's calls. */
export function createHost(
  db: Connection,
  services: Services,
): (name: unknown, argument: unknown) => Promise<Reply<unknown>> {
  const handlers = createHandlers(db, services);
  return (name, argument) => dispatch(handlers, name, argument);
}
