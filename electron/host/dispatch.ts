import type { Reply } from '../contract';
import { failureWords } from '../failures';
import type { ArgumentsOf, Group, HandlersOf } from './call-types';

export type Dispatch = (name: unknown, argument: unknown) => Promise<Reply<unknown>>;

const MALFORMED = { en: 'Kicker refused a malformed request.', de: 'Kicker hat eine fehlerhafte Anfrage abgelehnt.' };

/** Checks a call from the window and runs it. A failure comes back as a message, never as an exception. */
export function dispatcher<Calls extends Group<Calls>>(
  schemas: ArgumentsOf<Calls>,
  handlers: HandlersOf<Calls>,
): Dispatch {
  return async (name, argument) => {
    const known = typeof name === 'string' && Object.hasOwn(schemas, name);
    const parsed = known ? schemas[name as keyof Calls].safeParse(argument) : undefined;
    if (!parsed?.success) return { ok: false, message: MALFORMED };
    try {
      return { ok: true, value: await handlers[name as keyof Calls](parsed.data) };
    } catch (error) {
      return { ok: false, message: failureWords(error) };
    }
  };
}
