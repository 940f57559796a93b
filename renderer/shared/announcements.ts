import { shallowRef } from 'vue';
import { useSettings } from './settings';
import { inWords } from './shorthand';

/** A reader that lags behind fast bots skips any message that is gone by the time it gets there. */
const KEPT = 40;
let count = 0;
let news: string[] = [];

/**
 * What a screen reader is told. There is one region for it, which outlives every screen: a region that appears with
 * its text is missed by some readers, and read out unasked by others.
 */
export const announcements = shallowRef<{ id: number; words: string }[]>([]);

/** Answers a key that asks for something, or confirms what it did. */
export function readOut(...sentences: string[]): void {
  const words = sentences
    .filter(Boolean)
    .map((sentence) => (/[.!?:…][“”]?$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
  if (!words) return;
  // Orca drops a message that equals the one before it, so every other one ends in a no-break space.
  const padding = count % 2 === 0 ? '' : '\u00a0';
  announcements.value = [
    ...announcements.value.slice(1 - KEPT),
    { id: count++, words: inWords(words, useSettings().language) + padding },
  ];
}

/** Tells what has happened or what is asked. Any key cuts speech short, so it can be heard again. */
export function announce(...sentences: string[]): void {
  if (sentences.some(Boolean)) news = sentences;
  readOut(...sentences);
}

export const announceAgain = (): void => readOut(...news);

const told = new Set<string>();

/** For instructions, which are given once in each run of the app. */
export function readOutOnce(words: string): void {
  if (!told.has(words)) readOut(words);
  told.add(words);
}

/** When a modal dialog closes, the page behind it counts as new, and whatever the region holds is read once more. */
export function clearAnnouncements(): void {
  announcements.value = [];
}

export function forgetAnnouncements(): void {
  clearAnnouncements();
  news = [];
}
