import type { CallName, Reply } from '../contract';
import { failureWords } from '../failures';
import { ARGUMENTS } from './arguments';
import type { Handlers } from './handlers';

/** Checks a call from the window and runs it. A failure comes back as a message, never as an exception. */
export async function dispatch(handlers: Handlers, name: unknown, argument: unknown): Promise<Reply<unknown>> {
  const known = typeof name === 'string' && Object.hasOwn(ARGUMENTS, name);
  const parsed = known ? ARGUMENTS[name as CallName].safeParse(argument) : undefined;
  if (!parsed?.success) {
    return {
      ok: false,
      message: { en: 'Kicker refused a malformed request.', de: 'Kicker hat eine fehlerhafte Anfrage abgelehnt.' },
    };
  }
  try {
    const handler = handlers[name as CallName] as (argument: unknown) => unknown;
    return { ok: true, value: await handler(parsed.data) };
  } catch (error) {
    return { ok: false, message: failureWords(error) };
  }
}
