import type { Answer, Argument, Bridge, CallName } from '#electron/contract';
import type { Translated } from '#engine/language';

declare global {
  interface Window {
    kicker: Bridge;
  }
}

/** A failure that the main process has already put into words. */
export class CallFailure extends Error {
  constructor(readonly words: Translated) {
    super(words.en);
  }
}

export async function call<Name extends CallName>(name: Name, argument: Argument<Name>): Promise<Answer<Name>> {
  // Vue's reactive proxies cannot cross the bridge, so the argument is copied as plain data.
  const reply = await window.kicker.call(name, JSON.parse(JSON.stringify(argument)) as Argument<Name>);
  if (!reply.ok) throw new CallFailure(reply.message);
  return reply.value;
}
