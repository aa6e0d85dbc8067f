import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../core/exit.ts";
import { BATCH_BYTES, Batch } from "./trace/batch.ts";

/**
 * A parsed trace in a temporary file, so that standard input can be replayed many times and a long trace
 * needs no memory. It can be posted to other threads, which may read it while it is still being written.
 */
export interface Spool {
  readonly file: number;
  readonly state: Int32Array;
}

const [BATCHES, IS_COMPLETE] = [0, 1];
const RECORD_BYTES = Uint32Array.BYTES_PER_ELEMENT + BATCH_BYTES;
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

export function appendBatch({ file, state }: Spool, batch: Batch): void {
  inTemporaryFolder(() => {
    writeFileSync(file, Uint32Array.of(batch.length));
    writeFileSync(file, batch.bytes);
  });
  Atomics.add(state, BATCHES, 1);
  Atomics.notify(state, BATCHES);
}

export function completeSpool({ state }: Spool): void {
  Atomics.store(state, IS_COMPLETE, 1);
  Atomics.notify(state, BATCHES);
}

export const batchCount = ({ state }: Spool): number => Atomics.load(state, BATCHES);

export const closeSpool = ({ file }: Spool): void => closeSync(file);

/** Yields one batch again and again, refilled. It blocks the thread while it waits for the writer. */
export function* batchesOf(spool: Spool): Generator<Batch> {
  const batch = new Batch();
  const length = new Uint32Array(1);
  for (let index = 0; waitForBatch(spool, index); index++) {
    readSync(spool.file, length, 0, length.byteLength, index * RECORD_BYTES);
    readSync(spool.file, batch.bytes, 0, BATCH_BYTES, index * RECORD_BYTES + length.byteLength);
    batch.length = length[0] as number;
    yield batch;
  }
}

function waitForBatch(spool: Spool, index: number): boolean {
  while (!Atomics.load(spool.state, IS_COMPLETE) && index >= batchCount(spool)) {
    Atomics.wait(spool.state, BATCHES, index, POLL_MS);
  }
  return index < batchCount(spool);
}
