import type { RefusalGroup, RefusedInput } from '../contract/transfer';

export class RefusalGroups {
  private readonly byReason = new Map<string, RefusalGroup>();

  constructor(private readonly limits = { groups: 500, listed: 50 }) {}

  readonly add = (refusal: RefusedInput): void => {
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
