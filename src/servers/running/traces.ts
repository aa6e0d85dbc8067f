import { infoFields } from "../../core/info.ts";
import type { Command } from "../../core/session.ts";
import type { Connection } from "../../core/target.ts";
import { eventually, realClock } from "../deadline.ts";
import { ask, type Connect } from "../probe.ts";
import { USUAL_HZ } from "./baseline.ts";

// A scenario leaves traces in a process that neither a flush nor its old settings remove. A new process has none.

const POOL_KEY = "keyfall:pool";

/**
 * The tick that is already scheduled keeps its time when hz changes, so no cycle runs for up to a second
 * after hz 1. This waits for it, given the rates that were in force.
 */
export async function awaitSlowTick(rates: readonly string[]): Promise<void> {
  const slowest = Math.min(...rates.map((hz) => Math.max(1, Number(hz))).filter(Number.isFinite));
  if (slowest < USUAL_HZ) await realClock.wait(1000 / slowest);
}

/**
 * Eviction keeps its best candidates by name, and would take later keys of those names first. Evicting
 * the newest key from an otherwise empty server makes it pass over them all.
 */
export const EMPTY_EVICTION_POOL: readonly Command[] = [
  ["CONFIG", "SET", "maxmemory", 0],
  ["CONFIG", "SET", "maxmemory-policy", "allkeys-lru"],
  ["SET", POOL_KEY, ""],
  ["CONFIG", "SET", "maxmemory", 1],
  ["DEL", POOL_KEY],
];

async function isFreeing(connection: Connection): Promise<boolean> {
  return Number(infoFields(await connection.call(["INFO", "memory"])).get("lazyfree_pending_objects")) > 0;
}

/** Memory that comes back in the background would pass for the next scenario's doing. */
export async function awaitFreeing(connect: Connect): Promise<void> {
  await ask(connect, (connection) => eventually(async () => !(await isFreeing(connection)), 5000));
}

export async function resetStatistics(connect: Connect): Promise<void> {
  await ask(connect, async (connection) => {
    await connection.call(["CONFIG", "RESETSTAT"]);
    await connection.call(["LATENCY", "RESET"]);
  });
}
