import { shallowRef } from 'vue';
import type { TableState } from '#electron/contract';

/** The unfinished hand that the learner is being asked about. */
export const handAtStake = shallowRef<{ table: TableState; decide(drop: boolean): void } | null>(null);

/** Whether this table may make way for another. If its hand is unfinished, the learner decides. */
export async function mayReplace(table: TableState | null | undefined): Promise<boolean> {
  if (!table || table.hand.over || table.waitingFor === 'start') return true;
  const drop = await new Promise<boolean>((decide) => (handAtStake.value = { table, decide }));
  handAtStake.value = null;
  return drop;
}
