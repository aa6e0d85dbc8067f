import type { Command } from "../../core/session.ts";
import type { Step } from "./script.ts";
import { type Batch, isRead, Op } from "./trace/batch.ts";

/** Every key of up to 4 bytes gets the same allocation, so shorter ones lose nothing by this. */
export const NUMBER_BYTES = 4;

export interface Address {
  readonly database: number;
  readonly name: string | Buffer;
}

/** A name of the right length, for a row that keeps only its key's number. */
export function standInName(key: number, keyBytes: number): Address {
  const name = Buffer.alloc(Math.max(keyBytes, NUMBER_BYTES), "k");
  name.writeUInt32LE(key);
  return { database: 0, name };
}

/** What follows the value in the SET that a row stands for. A lifetime comes first. */
export function setOptions(op: Op, ttlMs: number): (string | number)[] {
  if (op === Op.edit) return ["KEEPTTL", "XX"];
  const condition = op === Op.add ? ["NX"] : op === Op.replace ? ["XX"] : [];
  return ttlMs > 0 ? ["PX", ttlMs, ...condition] : condition;
}

export function stepsOfRows(
  batch: Batch,
  addressOf: (key: number, keyBytes: number) => Address = standInName,
): Step[] {
  return Array.from({ length: batch.length }, (_, row): Step => {
    const [op, key] = [batch.op[row] as Op, batch.key[row] as number];
    const [valueBytes, ttlMs] = [batch.valueBytes[row] as number, batch.ttlMs[row] as number];
    const { database, name } = addressOf(key, batch.keyBytes[row] as number);
    const isWrite = !isRead(op) && op !== Op.delete;
    const command: Command = isWrite
      ? ["SET", name, "", ...setOptions(op, ttlMs)]
      : [isRead(op) ? "GET" : "DEL", name];
    const isRefilled = op === Op.read;
    return {
      timeMs: batch.timeMs[row] as number,
      database,
      command,
      key,
      keyAt: 1,
      lifetimeAt: command[3] === "PX" ? 4 : 0,
      fillerBytes: isWrite ? valueBytes : undefined,
      role: isRefilled ? "hit" : op === Op.probe ? "miss" : "plain",
      habit: 0,
      ownRefill: isRefilled ? { ttlMs, uses: 0 } : undefined,
      value: isRefilled ? valueBytes : undefined,
    };
  });
}
