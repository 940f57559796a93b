import type { Calls, HandlersOf } from '../contract/call';
import type { Reply } from '../contract';
import { failureWords } from '../failures';

export type Dispatch = (name: unknown, argument: unknown) => Promise<Reply<unknown>>;

const MALFORMED = { en: 'Kicker refused a malformed request.', de: 'Kicker hat eine fehlerhafte Anfrage abgelehnt.' };

/** Checks a call from the window and runs it. A failure comes back as a message, never as an exception. */
export function dispatcher<Group extends Calls>(calls: Group, handlers: HandlersOf<Group>): Dispatch {
  return async (name, argument) => {
    const known = typeof name === 'string' && Object.hasOwn(calls, name);
    const parsed = known ? calls[name]?.schema.safeParse(argument) : undefined;
    if (!parsed?.success) return { ok: false, message: MALFORMED };
    try {
      return { ok: true, value: await handlers[name as keyof Group](parsed.data as never) };
    } catch (error) {
      return { ok: false, message: failureWords(error) };
    }
  };
}
