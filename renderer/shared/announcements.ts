import { shallowRef } from 'vue';

const KEPT = 4;
let count = 0;

/** What a screen reader is told. The region that holds them outlives every screen, or a first message would be missed. */
export const announcements = shallowRef<{ id: number; words: string }[]>([]);

export function announce(...sentences: string[]): void {
  const words = sentences.filter(Boolean).join(' ');
  if (words) announcements.value = [...announcements.value.slice(1 - KEPT), { id: count++, words }];
}
