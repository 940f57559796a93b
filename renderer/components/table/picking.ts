import type { Card } from '#engine/cards/card';

/** What can be clicked on the table, in the order of its keys, and what has been. */
export interface Picking {
  of: 'cards' | 'seats';
  among: readonly number[];
  picked: readonly number[];
}

const KEYS = [...'1234567890qwertzuas'];

export function keyFor({ among }: Picking, item: number): string {
  return KEYS[among.indexOf(item)] ?? '';
}

export function canPickCard(picking: Picking | undefined, card: Card): picking is Picking {
  return picking?.of === 'cards' && picking.among.includes(card);
}
