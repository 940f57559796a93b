/** The item at an index that must exist. A miss is a programming mistake, so it throws. */
export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  return item === undefined ? missing(list, index) : item;
}

/** Apart from `at`, which is then small enough for the compiler to put it in place of each call. */
export function missing(list: readonly unknown[], index: number): never {
  throw new RangeError(`No item at index ${index} of ${list.length}`);
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/** `[...first, ...second]`, several times as fast for short lists. */
export function joined<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const both = Array<Item>(first.length + second.length);
  for (let index = 0; index < first.length; index++) both[index] = first[index] as Item;
  for (let index = 0; index < second.length; index++) both[first.length + index] = second[index] as Item;
  return both;
}

export function indexesWhere<Item>(list: readonly Item[], matches: (item: Item) => boolean): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < list.length; index++) if (matches(list[index] as Item)) indexes.push(index);
  return indexes;
}

/** Every item that reaches the highest score, in their order. */
export function bestBy<Item>(list: readonly Item[], score: (item: Item) => number): Item[] {
  let best: Item[] = [];
  let highest = -Infinity;
  for (const item of list) {
    const value = score(item);
    if (value > highest) best = [item];
    else if (value === highest) best.push(item);
    highest = Math.max(highest, value);
  }
  return best;
}

/** The first item that reaches the highest score. The list must not be empty. */
export function firstBestBy<Item>(list: readonly Item[], score: (item: Item) => number): Item {
  return at(bestBy(list, score), 0);
}

/** As the list's own `sort`, which takes longer to start than this takes for a table's players. */
export function sortInPlace<Item>(list: Item[], order: (a: Item, b: Item) => number): Item[] {
  for (let next = 1; next < list.length; next++) {
    const item = list[next] as Item;
    let place = next;
    for (; place > 0 && order(list[place - 1] as Item, item) > 0; place--) list[place] = list[place - 1] as Item;
    list[place] = item;
  }
  return list;
}

export function distinct<Item>(list: readonly Item[]): Item[] {
  return [...new Set(list)];
}

/** Every way to choose `size` items, those from the front of the list first. */
export function combinations<Item>(list: readonly Item[], size: number): Item[][] {
  const found: Item[][] = [];
  const chosen: Item[] = [];
  const extend = (from: number): void => {
    if (chosen.length === size) {
      found.push([...chosen]);
      return;
    }
    for (let index = from; index <= list.length - (size - chosen.length); index++) {
      chosen.push(at(list, index));
      extend(index + 1);
      chosen.pop();
    }
  };
  extend(0);
  return found;
}

export function countBelow(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
