import { repeat, type Workload } from "../../src/core/index.ts";

export const KEYS = 2000;
export const VALUE = "v".repeat(100);
const BUDGET_BYTES = 512 * 1024;

export const setWithExpiry: Workload = {
  name: "SET with EX",
  needs: [],
  prepare: async () => {},
  command: (index) => ["SET", `key:${index % KEYS}`, VALUE, "EX", 600],
};

export const get: Workload = {
  name: "GET",
  needs: [],
  async prepare(redis) {
    await redis.sendAll(repeat(KEYS, setWithExpiry.command));
  },
  command: (index) => ["GET", `key:${index % KEYS}`],
};

const newKey: Workload["command"] = (index) => ["SET", `new:${index}`, VALUE];

export const setUnderEviction: Workload = {
  name: "SET under eviction",
  needs: ["config", "info"],
  async prepare(redis) {
    const maxmemory = (await redis.info("memory")).number("used_memory") + BUDGET_BYTES;
    await redis.configure({ "maxmemory-policy": "allkeys-lru", maxmemory });
    // The values alone fill the budget, so every measured write has to evict.
    await redis.sendAll(
      repeat(BUDGET_BYTES / VALUE.length, (index) => newKey(-1 - index)),
      50,
    );
  },
  command: newKey,
};
