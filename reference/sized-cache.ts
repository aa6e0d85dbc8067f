import type { Engine } from "./engine.ts";
import type { Database } from "./keyspace/database.ts";
import { embeddedStringBytes, MAX_EMBEDDED_LENGTH, rawStringBytes } from "./memory/model.ts";
import type { Server } from "./server.ts";
import { NO_ENTRY } from "./storage/entries.ts";
import type { Slice } from "./support/slice.ts";

/** What a string value of this length allocates, unless it is an integer. */
export function textValueBytes(length: number): number {
  return length <= MAX_EMBEDDED_LENGTH ? embeddedStringBytes(length) : rawStringBytes(length);
}

/**
 * GET, SET and DEL on an engine's first database, for values of which only the size is known. Each is
 * one pass of the event loop, through the same keyspace, expiry and eviction code as the commands.
 */
export class SizedCache {
  private readonly server: Server;
  private readonly db: Database;

  constructor(engine: Engine) {
    this.server = engine.server;
    this.db = engine.server.keyspace.database(0);
  }

  /** Whether it was a hit. */
  get(key: Slice): boolean {
    this.begin();
    const isHit = this.db.read(key) !== NO_ENTRY;
    this.end();
    return isHit;
  }

  /** False if the write was refused for lack of memory. A `ttlMs` of 0 means no deadline. */
  set(key: Slice, valueBytes: number, ttlMs: number): boolean {
    const { server, db } = this;
    // Redis has read the value into memory by the time it evicts, so a large write can fail where a small one fits.
    const arrivedBytes = textValueBytes(valueBytes);
    server.memory.add(arrivedBytes);
    const hasRoom = this.begin();
    server.memory.add(-arrivedBytes);
    if (hasRoom) {
      const entry = db.replace(key, db.write(key));
      server.values.setSize(entry, valueBytes);
      if (ttlMs > 0) db.setDeadline(entry, server.nowMs + ttlMs);
    }
    this.end();
    return hasRoom;
  }

  /** Whether the key existed. */
  delete(key: Slice): boolean {
    this.begin();
    const entry = this.db.findLive(key, true);
    if (entry !== NO_ENTRY) this.db.remove(entry);
    this.end();
    return entry !== NO_ENTRY;
  }

  private begin(): boolean {
    this.server.beginPass();
    return this.server.evictor.makeRoom();
  }

  private end(): void {
    this.server.memory.notePeak();
    this.server.endPass();
  }
}
