import { computed, type ComputedRef } from 'vue';
import type { HandRecord } from '#engine/hand/record';
import { Voice } from '#engine/words/voice';
import { useLanguage } from './text';

/** Speaks of a hand's players and amounts in the language that is set. */
export function useVoice(hand: () => Pick<HandRecord, 'info' | 'setup'>): ComputedRef<Voice> {
  const language = useLanguage();
  return computed(() => {
    const { info, setup } = hand();
    return new Voice(language.value, { names: setup.players.map(({ name }) => name), hero: info.hero, money: info });
  });
}
