import { test } from "vitest";
import { SERVER_FAULTS } from "./faults.ts";
import { reproduce } from "./reproduce.ts";
import { readReproductions } from "./reproductions.ts";

const reproductions = await readReproductions();

// Redis 8.8 has every command, and some of the faults but not all. `pnpm docs:reproduce` runs the other releases.
test.concurrent.for(SERVER_FAULTS)("Redis 8.8 answers $id as the page says", async (fault, { expect }) => {
  const [, recorded] = Object.entries(reproductions[fault.id].answers).find(([name]) =>
    name.startsWith("redis:8.8."),
  );
  const answer = await reproduce(fault, { product: "redis", version: "8.8" });
  expect(answer).not.toBeNull();
  expect(answer === fault.wanted, answer).toBe(recorded === fault.wanted);
});
