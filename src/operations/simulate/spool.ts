import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { messageOf, UsageError } from "../../core/exit.ts";
import type { Part } from "./script.ts";
import { Batch } from "./trace/batch.ts";

/**
 * A parsed trace in a temporary file, so that standard input can be replayed many times and a long trace
 * needs no memory. It can be posted to other threads, which may read it while it is still being written.
 */
export interface Spool {
  readonly file: number;
  readonly state: Int32Array;
}

const [PARTS, IS_COMPLETE] = [0, 1];
const POLL_MS = 20;

function inTemporaryFolder<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new UsageError(
      `cannot keep the trace in ${tmpdir()} (${messageOf(error)}). Set TMPDIR to another folder.`,
    );
  }
}

export function openSpool(): Spool {
  const path = join(tmpdir(), `keyfall-${randomUUID()}`);
  const file = inTemporaryFolder(() => openSync(path, "wx+", 0o600));
  // Without a name, the file goes when the process does, however that ends.
  unlinkSync(path);
  return { file, state: new Int32Array(new SharedArrayBuffer(8)) };
}

/** Each part follows its number of rows, which is 0 for steps, and of bytes. */
export function appendPart({ file, state }: Spool, part: Part): void {
  const [rows, bytes] = part instanceof Batch ? [part.length, part.bytes] : [0, serialize(part)];
  inTemporaryFolder(() => {
    writeFileSync(file, Uint32Array.of(rows, bytes.length));
    writeFileSync(file, bytes);
  });
  Atomics.add(state, PARTS, 1);
  Atomics.notify(state, PARTS);
}

export function completeSpool({ state }: Spool): void {
  Atomics.store(state, IS_COMPLETE, 1);
  Atomics.notify(state, PARTS);
}

export const partCount = ({ state }: Spool): number => Atomics.load(state, PARTS);

export const closeSpool = ({ file }: Spool): void => closeSync(file);

/** Rows come in one batch again and again, refilled. It blocks the thread while it waits for the writer. */
export function* partsOf(spool: Spool): Generator<Part> {
  const batch = new Batch();
  const head = new Uint32Array(2);
  for (let [index, at] = [0, 0]; waitForPart(spool, index); index++) {
    at += readSync(spool.file, head, 0, head.byteLength, at);
    const [rows = 0, length = 0] = head;
    const bytes = rows > 0 ? batch.bytes : Buffer.allocUnsafe(length);
    at += readSync(spool.file, bytes, 0, length, at);
    batch.length = rows;
    yield rows > 0 ? batch : deserialize(bytes);
  }
}

function waitForPart(spool: Spool, index: number): boolean {
  while (!Atomics.load(spool.state, IS_COMPLETE) && index >= partCount(spool)) {
    Atomics.wait(spool.state, PARTS, index, POLL_MS);
  }
  return index < partCount(spool);
}
