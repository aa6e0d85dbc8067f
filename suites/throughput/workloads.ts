import { repeat, type Workload } from "../../src/core/index.ts";

export const KEYS = 2000;
export const VALUE = "v".repeat(100);
const BUDGET_BYTES = 512 * 1024;

export const setWithExpiry: Workload = {
  name: "SET with EX",
  about: "Each writes 100 bytes to one of 2,000 keys.",
  needs: [],
  prepare: async () => {},
  command: (index) => ["SET", `key:${index % KEYS}`, VALUE, "EX", 600],
};

export const get: Workload = {
  name: "GET",
  about: "Each reads 100 bytes from one of 2,000 keys with a TTL.",
  needs: [],
  async prepare(redis) {
    await redis.sendAll(repeat(KEYS, setWithExpiry.command));
  },
  command: (index) => ["GET", `key:${index % KEYS}`],
};

const newKey: Workload["command"] = (index) => ["SET", `new:${index}`, VALUE];

export const setUnderEviction: Workload = {
  name: "SET under eviction",
  about: "Each writes 100 bytes to a new key on a full server, under allkeys-lru.",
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
