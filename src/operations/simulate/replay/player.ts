import type { EngineCommand } from "../../../../reference/tools.ts";
import {
  Arguments,
  NO_ENTRY,
  type OpenEngine,
  type QuietClient,
  Slice,
} from "../../../../reference/tools.ts";
import type { GrowthWatch } from "../growth/watch.ts";
import type { Step } from "../script.ts";
import { jittered } from "../setting.ts";
import { NUMBER_BYTES, setOptions } from "../steps-of-rows.ts";
import { type Batch, isRead, Op } from "../trace/batch.ts";
import { MAX_KEY_BYTES } from "../trace/limits.ts";
import { reweigh } from "../warm/ballast.ts";
import { Application } from "./application.ts";
import type { Pass } from "./pass.ts";

const MAX_PIPELINE = 32;
const MAX_KEPT_SETS = 256;
const NO_BYTES = Buffer.alloc(0);

/** Sends the parts of a trace to the engine, as a client would. */
export class Player {
  requests = 0;
  squaredMisses = 0;
  readonly application: Application;
  private readonly client: QuietClient;
  private readonly loop: OpenEngine["cache"]["loop"];
  private timeMs = 0;
  private inThisPass = 0;
  private readonly missesOfKey: number[] = [];

  // A row keeps only its key's number and the sizes, so its request is made in place.
  private readonly name = Buffer.alloc(MAX_KEY_BYTES, "k");
  private readonly number = new Uint32Array(this.name.buffer, this.name.byteOffset, 1);
  private filler = Buffer.alloc(0);
  private readonly sets = new Map<number, Arguments>();
  private readonly get: readonly [Arguments, EngineCommand | undefined];
  private readonly set: EngineCommand | undefined;

  constructor(
    private readonly engine: OpenEngine,
    private readonly pass: Pass,
  ) {
    this.loop = engine.cache.loop;
    this.client = engine.quietClient();
    this.application = new Application(
      pass.script.habits,
      pass.setting.jitter,
      pass.conditions.seed,
      pass.drawsTtlsInDoubt,
    );
    this.get = [Arguments.of(["GET", ""]), engine.commandFor(["GET"])];
    this.set = engine.commandFor(["SET"]);
  }

  playSteps(steps: readonly Step[], growth?: GrowthWatch): void {
    const { application, client } = this;
    const { counts } = this.engine;
    this.loop.beginPass();
    for (const step of steps) {
      const position = this.requests++;
      const command = application.commandOf(step, position);
      if (!command) continue;
      this.advanceTo(step.timeMs);
      growth?.beforeStep(step);
      client.select(step.database);
      const isAsked = application.dependsOnKey(step);
      const wasHeld =
        isAsked && step.role === "edit" && this.holds(step.database, command[step.keyAt] as string | Buffer);
      const misses = counts.keyspaceMisses;
      const refusals = step.bulkyBytes === undefined ? 0 : (counts.errorsByCode.get("OOM") ?? 0);
      client.call(command);
      if (step.bulkyBytes !== undefined && (counts.errorsByCode.get("OOM") ?? 0) === refusals)
        reweigh(
          this.engine,
          step.database,
          Slice.of(command[step.keyAt] as string | Buffer),
          step.bulkyBytes,
        );
      const hasMissed = counts.keyspaceMisses > misses;
      if (hasMissed) this.noteMiss(step.key);
      if (isAsked)
        for (const next of application.after(step, step.role === "edit" ? wasHeld : !hasMissed, position))
          client.call(next);
      growth?.afterStep(step);
    }
    this.loop.endPass();
  }

  playRows(batch: Batch): void {
    const { timeMs, op, key, keyBytes } = batch;
    const { counts } = this.engine;
    const [args, get] = this.get;
    this.loop.beginPass();
    for (let row = 0; row < batch.length; row++, this.requests++) {
      this.advanceTo(timeMs[row] as number);
      this.number[0] = key[row] as number;
      const name = args.at(1).point(this.name, 0, Math.max(keyBytes[row] as number, NUMBER_BYTES));
      if (!isRead(op[row])) {
        this.write(op[row] as Op, name, batch, row);
        continue;
      }
      const misses = counts.keyspaceMisses;
      this.client.send(args, get);
      if (counts.keyspaceMisses === misses) continue;
      this.noteMiss(key[row] as number);
      if (op[row] === Op.read) this.write(Op.write, name, batch, row);
    }
    this.loop.endPass();
  }

  private write(op: Op, name: Slice, batch: Batch, row: number): void {
    const { setting, conditions } = this.pass;
    const valueBytes = batch.valueBytes[row] as number;
    const ttlMs = jittered(batch.ttlMs[row] as number, setting.jitter, conditions.seed, this.requests);
    if (op === Op.delete) {
      this.client.call(["DEL", name.view()]);
      return;
    }
    // Nearly all writes are plain ones, with the TTL of many others.
    const isKept = op === Op.write && setting.jitter === 0 && this.sets.size < MAX_KEPT_SETS;
    let args = isKept ? this.sets.get(ttlMs) : undefined;
    if (!args) {
      args = this.client.encode(["SET", NO_BYTES, NO_BYTES, ...setOptions(op, ttlMs)]);
      if (isKept) this.sets.set(ttlMs, args.copy());
    }
    if (this.filler.length < valueBytes) this.filler = Buffer.alloc(valueBytes, "v");
    args.at(1).point(name.bytes, 0, name.end);
    args.at(2).point(this.filler, 0, valueBytes);
    this.client.send(args, this.set);
  }

  /** The requests of one moment share a pass of the event loop, as a pipeline's do. */
  private advanceTo(timeMs: number): void {
    if (timeMs === this.timeMs && ++this.inThisPass < MAX_PIPELINE) return;
    this.timeMs = timeMs;
    this.inThisPass = 0;
    this.loop.endPass();
    this.engine.advance(Math.max(this.pass.conditions.startMs + timeMs - this.engine.now(), 0));
    this.loop.beginPass();
  }

  private holds(database: number, name: string | Buffer): boolean {
    const db = this.engine.cache.keyspace.database(database);
    const entry = db.find(Slice.of(name));
    return entry !== NO_ENTRY && !db.isExpired(entry);
  }

  private noteMiss(key: number): void {
    if (this.pass.sample.share === 1) return;
    const before = this.missesOfKey[key] ?? 0;
    this.missesOfKey[key] = before + 1;
    this.squaredMisses += 2 * before + 1;
  }
}
