import type { HandRecord } from '../hand/record';
import type { Language } from '../language';
import { maskedName } from './words/library';

/** The hand without the names of its players and its author, for showing to others. */
export function withMaskedNames(hand: HandRecord, language: Language): HandRecord {
  const players = hand.setup.players.map((player, index) => ({ ...player, name: maskedName(index, language) }));
  return { ...hand, info: { ...hand.info, author: undefined }, setup: { ...hand.setup, players } };
}
