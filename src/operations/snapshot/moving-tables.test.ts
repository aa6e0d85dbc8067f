import { expect, test } from "vitest";
import { PROFILES } from "../../../reference/index.ts";
import { defaultLayout, TableShape } from "../../../reference/tools.ts";
import { movingAmong } from "./moving-tables.ts";

const MB = 2 ** 20;
const shape = new TableShape(defaultLayout(PROFILES["7.2"]), "keyspace");

// The array for 2 ** 20 keys takes 8 MB.
test.each([
  ["nothing is unexplained", 1_100_000, 0.3, 0],
  ["one old array is unexplained", 1_100_000, 8.3, 1],
  ["both are", 1_100_000, 16.3, 2],
  ["a replication backlog takes far more", 1_100_000, 64, 0],
  ["the inserts since the doubling have moved all", 2_000_000, 16.3, 0],
])("tables count as moving only if that explains the memory: %s", (_, size, spareMb, moving) => {
  expect(movingAmong([{ size }, { size }], shape, spareMb * MB)).toHaveLength(moving);
});
