import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { TableCommand, TableState } from '#electron/contract';
import type { TableConfig } from '#engine/games/table-config';
import type { Ruling } from '#engine/rulings/ruling';
import { call } from '../shared/api';
import { useSettings } from '../shared/settings';

export const usePractice = defineStore('practice', () => {
  const settings = useSettings();
  /** Undefined until it is loaded; null if no table was ever opened. */
  const table = shallowRef<TableState | null>();
  /** Why the learner's last action was refused. */
  const refusal = shallowRef<Ruling | null>(null);
  const paused = ref(false);

  async function load(): Promise<void> {
    table.value = await call('table.get', null);
  }

  async function open(config: TableConfig): Promise<void> {
    await settings.change({ tables: { ...settings.values.tables, [config.game]: config } });
    table.value = await call('table.open', config);
    refusal.value = null;
    paused.value = false;
  }

  async function send(command: TableCommand): Promise<void> {
    if (!table.value) return;
    const answer = await call('table.command', { revision: table.value.revision, command });
    if (answer.table.revision > table.value.revision) table.value = answer.table;
    refusal.value = answer.refusal;
  }

  return { table, refusal, paused, load, open, send };
});
