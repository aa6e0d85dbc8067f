const MAX_WIDTH = 64;

/** A leaf holds items. Above the leaves, `items` has the last item under each child. */
interface Node<Item> {
  size: number;
  readonly items: Item[];
  /** The number of each item, so that a search seldom has to fetch one. */
  readonly numbers: number[];
  readonly children?: Node<Item>[];
}

const emptyNode = <Item>(): Node<Item> => ({ size: 0, items: [], numbers: [], children: undefined });

/** How many of the indexes pass a test that, once it fails, fails for all later ones. */
export function passing(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function copyLast<Item>({ items, numbers, children }: Node<Item>, index: number): void {
  items[index] = children![index]!.items.at(-1)!;
  numbers[index] = children![index]!.numbers.at(-1)!;
}

const sizeOf = <Item>(nodes: readonly Node<Item>[]): number => nodes.reduce((sum, { size }) => sum + size, 0);

/** Items in order, found by value or by rank in logarithmic time: a B-tree whose nodes know their size. */
export class RankedList<Item> {
  private root = emptyNode<Item>();

  /** An item with a lower number precedes one with a higher. */
  constructor(
    private readonly precedes: (a: Item, b: Item) => boolean,
    private readonly numberOf: (item: Item) => number,
  ) {}

  get size(): number {
    return this.root.size;
  }

  /** How many of the first items pass a test that, once it fails, fails for all later ones. */
  countWhile(passes: (item: Item) => boolean): number {
    let count = 0;
    for (let node: Node<Item> | undefined = this.root; node; ) {
      const { items }: Node<Item> = node;
      const at = passing(items.length, (index) => passes(items[index]!));
      for (let index = 0; index < at; index++) count += node.children?.[index]?.size ?? 1;
      node = node.children?.[at];
    }
    return count;
  }

  /** The item that follows those which `countWhile` counts. */
  after(passes: (item: Item) => boolean): Item | undefined {
    for (let node = this.root; ; ) {
      const { items, children } = node;
      const at = passing(items.length, (index) => passes(items[index]!));
      if (!children?.[at]) return items[at];
      node = children[at];
    }
  }

  /** From rank `start` up to, but not including, `end`. */
  slice(start: number, end: number, node = this.root, found: Item[] = []): Item[] {
    if (!node.children) found.push(...node.items.slice(Math.max(start, 0), end));
    let first = 0;
    for (const child of node.children ?? []) {
      if (first >= end) break;
      if (first + child.size > start) this.slice(start - first, end - first, child, found);
      first += child.size;
    }
    return found;
  }

  add(item: Item): void {
    const { root } = this;
    const split = this.insert(root, item);
    if (!split) return;
    const children = [root, split];
    this.root = { ...emptyNode(), size: sizeOf(children), children };
    for (const index of [0, 1]) copyLast(this.root, index);
  }

  /** An equal item has to be there. */
  delete(item: Item, node = this.root): void {
    const at = this.placeIn(node, item);
    const child = node.children?.[at];
    if (child) this.delete(item, child);
    if (child?.size) copyLast(node, at);
    else for (const list of [node.items, node.numbers, node.children]) list?.splice(at, 1);
    if (--node.size === 0 && node === this.root) this.root = emptyNode();
  }

  private placeIn({ items, numbers }: Node<Item>, item: Item): number {
    const number = this.numberOf(item);
    return passing(items.length, (at) =>
      numbers[at] === number ? this.precedes(items[at]!, item) : numbers[at]! < number,
    );
  }

  /** Returns the node's upper half if it has grown too wide. */
  private insert(node: Node<Item>, item: Item): Node<Item> | undefined {
    const { items, numbers, children } = node;
    const at = this.placeIn(node, item);
    node.size++;
    if (children) {
      const index = Math.min(at, children.length - 1);
      const split = this.insert(children[index]!, item);
      copyLast(node, index);
      if (split) {
        children.splice(index + 1, 0, split);
        items.splice(index + 1, 0, split.items.at(-1)!);
        numbers.splice(index + 1, 0, split.numbers.at(-1)!);
      }
    } else {
      items.splice(at, 0, item);
      numbers.splice(at, 0, this.numberOf(item));
    }
    if (items.length <= MAX_WIDTH) return undefined;
    const upper = {
      items: items.splice(MAX_WIDTH / 2),
      numbers: numbers.splice(MAX_WIDTH / 2),
      children: children?.splice(MAX_WIDTH / 2),
    };
    const size = upper.children ? sizeOf(upper.children) : upper.items.length;
    node.size -= size;
    return { size, ...upper };
  }
}
