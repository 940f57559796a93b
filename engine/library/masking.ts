import type { HandRecord } from '../hand/record';
import type { Language } from '../words/language';
import { maskedName } from '../words/library';

/** The hand without its players' names, for showing to others. */
export function withMaskedNames<Hand extends Pick<HandRecord, 'setup'>>(hand: Hand, language: Language): Hand {
  const players = hand.setup.players.map((player, index) => ({ ...player, name: maskedName(index, language) }));
  return { ...hand, setup: { ...hand.setup, players } };
}
