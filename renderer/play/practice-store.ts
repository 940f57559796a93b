import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { TableCommand, TableState } from '#electron/contract';
import type { TableConfig } from '#engine/games/table-config';
import type { Ruling } from '#engine/rulings/ruling';
import { call } from '../shared/api';
import { notice } from '../shared/notices';
import { useSettings } from '../shared/settings';

const CANNOT_PLAY_ON = {
  en: 'The hand cannot be continued from here: its unknown cards cannot all be filled in from one deck.',
  de: 'Ab hier lässt sich die Hand nicht fortsetzen: Ihre unbekannten Karten lassen sich nicht aus einem Deck ergänzen.',
};

export const usePractice = defineStore('practice', () => {
  const settings = useSettings();
  /** Undefined until it is loaded; null if no table was ever opened. */
  const table = shallowRef<TableState | null>();
  /** Why the learner's last action was refused. */
  const refusal = shallowRef<Ruling | null>(null);
  const paused = ref(false);
  /** The revision whose question was answered or skipped. */
  const quizDoneAt = ref(0);
  /** How much of which hand a screen reader has been told, so that a return to the table does not tell it all again. */
  const told = shallowRef<{ identity?: string; eventCount: number } | null>(null);

  async function load(): Promise<void> {
    table.value = await call('table.get', null);
  }

  async function open(config: TableConfig): Promise<void> {
    await settings.change({ tables: { ...settings.values.tables, [config.game]: config } });
    sitDown(await call('table.open', config));
  }

  /** Sits down in a stored hand. Returns whether that was possible. */
  async function playOn(id: number, actionCount: number): Promise<boolean> {
    const continued = await call('table.play-on', { id, actionCount });
    if (continued) sitDown(continued);
    else notice.value = { tone: 'failure', message: CANNOT_PLAY_ON };
    return continued !== null;
  }

  function sitDown(state: TableState): void {
    table.value = state;
    told.value = null;
    refusal.value = null;
    paused.value = false;
  }

  async function send(command: TableCommand): Promise<void> {
    if (!table.value) return;
    const answer = await call('table.command', { revision: table.value.revision, command }).catch((error: unknown) => {
      // Nothing was saved, so the table waits until the learner has mended the cause and goes on.
      paused.value = true;
      throw error;
    });
    if (answer.table.revision > table.value.revision) table.value = answer.table;
    refusal.value = answer.refusal;
  }

  return { table, refusal, paused, quizDoneAt, told, load, open, sitDown, playOn, send };
});
