import { groupBy } from "../../core/group-by.ts";

/** The groups alone, in order of appearance. */
export const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] =>
  [...groupBy(items, keyOf).values()] as [Item, ...Item[]][];
