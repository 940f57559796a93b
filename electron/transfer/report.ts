import type { HandFault } from '#engine/histories/read';

/** A hand, or a whole file, that was not imported. Pasted text has no file name. */
export interface Refusal extends Omit<HandFault, 'line'> {
  /** For a file in an archive: the archive's path, a slash and the name inside it. */
  file: string;
  archive?: string;
  line?: number;
  id?: string;
  /** The file can be restored instead. */
  isBackup?: boolean;
}

export interface ImportCounts {
  added: number;
  duplicates: number;
  /** Those among the duplicates that were a better copy than the stored one. */
  repaired: number;
  refused: number;
  cancelled: boolean;
  /** The hand that was read last, whether new or not. */
  lastId: number | null;
}

/** Refusals for the same reason: how many there were, and the first of them. */
export interface RefusalGroup {
  count: number;
  first: [Refusal, ...Refusal[]];
}

export interface ImportReport extends ImportCounts {
  /** The first reasons only; `refused` counts everything. */
  refusals: RefusalGroup[];
}

export class RefusalGroups {
  private readonly byReason = new Map<string, RefusalGroup>();

  constructor(private readonly limits = { groups: 500, listed: 50 }) {}

  readonly add = (refusal: Refusal): void => {
    const reason = `${refusal.rule} ${refusal.message.en}`;
    const group = this.byReason.get(reason);
    if (!group) {
      if (this.byReason.size < this.limits.groups) this.byReason.set(reason, { count: 1, first: [refusal] });
    } else if (++group.count <= this.limits.listed) group.first.push(refusal);
  };

  list(): RefusalGroup[] {
    return [...this.byReason.values()];
  }
}
