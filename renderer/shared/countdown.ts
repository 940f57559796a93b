import { type Ref, watch } from 'vue';
import { readOut } from './announcements';
import { useLanguage } from './text';

const WARNINGS = [30, 10, 5];

/** Warns through a screen reader as a clock runs down. */
export function useSpokenCountdown(secondsLeft: Ref<number | null>): void {
  const language = useLanguage();
  watch(secondsLeft, (seconds) => {
    if (seconds !== null && WARNINGS.includes(seconds))
      readOut({ en: `${seconds} seconds left`, de: `Noch ${seconds} Sekunden` }[language.value]);
  });
}
