import { sum } from "simple-statistics";
import { ReplyError } from "../../../../reference/index.ts";
import type { EngineCommand } from "../../../../reference/tools.ts";
import { NO_ENTRY, Slice } from "../../../../reference/tools.ts";
import type { Command } from "../../../core/session.ts";
import { isInSample } from "../key-sample.ts";
import { NO_KEY, ROWS_SCRIPT, type Step } from "../script.ts";
import type { Content, Context } from "../trace/format.ts";
import { foreignSnapshot, type Gap, gapsOf, isForeign, NEGLIGIBLE_SHARE } from "../trace/gaps.ts";
import { KeyIndex } from "../trace/key-index.ts";
import { NoveltyCounter } from "../trace/novelty.ts";
import {
  argumentOf,
  BYSTANDERS,
  firstKeyAt,
  needsMembers,
  perKey,
  toMilliseconds,
  UNPLAYABLE,
} from "./commands.ts";
import { Habits } from "./habits.ts";
import { KeyStory } from "./key-story.ts";
import { Overhead } from "./overhead.ts";
import { Refusals } from "./refusals.ts";
import { TracedEngine } from "./traced-engine.ts";

export interface Call {
  readonly timeMs: number;
  readonly database: number;
  readonly client: string;
  /** Binary strings. */
  readonly words: string[];
}

const STEPS_A_PART = 4096;
const MAX_NAMED_COMMANDS = 500;
/** A refill brings a value back as it was, give or take this share of its weight. */
const VALUE_TOLERANCE = 0.05;
const EDITS_OF_A_TEXT = new Set(["append", "setrange", "setbit", "bitfield"]);

/** Plays a capture on the traced server, to learn what each command found there, and makes steps of it. */
export class CaptureBuilder {
  private traced: TracedEngine | undefined;
  private steps: Step[] = [];
  private readonly counts = { requests: 0, otherReads: 0 };
  private readonly index = new KeyIndex();
  private readonly stories: KeyStory[] = [];
  private readonly habits = new Habits();
  private readonly overhead = new Overhead();
  private readonly novelty = new NoveltyCounter();
  private readonly refusals = new Refusals();
  private readonly unmodelled = new Map<string, number>();
  private database = 0;
  private keysFromSnapshot = 0;
  private hasBeenEmptied = false;

  constructor(private readonly context: Context) {}

  add({ timeMs, database, client, words }: Call): void {
    const { clock } = this.context;
    const name = (words[0] as string).toUpperCase();
    this.overhead.note(name, client, clock.elapsedMs);
    if (BYSTANDERS.has(name)) return;
    clock.at(timeMs);
    this.traced ??= new TracedEngine(this.context);
    const { engine, slots, startMs } = this.traced;
    engine.advance(Math.max(startMs + clock.elapsedMs - engine.now(), 0));
    const slot = slots.of(database);
    if (slot !== this.database) engine.call("SELECT", slot);
    this.database = slot;
    words[0] = name;
    for (const part of perKey(words)) {
      const lifetimeAt = toMilliseconds(part, timeMs);
      const command = engine.commandFor(part);
      if (!command?.accepts(part.length) || command.isContainer || UNPLAYABLE.test(name)) this.leaveOut(name);
      else if (command.isWrite || command.flags.includes("readonly"))
        this.play(this.traced, command, part, lifetimeAt);
    }
  }

  finish(): Content {
    const { traced, stories, counts } = this;
    const { clock, emit, profile } = this.context;
    if (this.steps.length > 0) emit(this.steps);
    for (const story of stories) story.finish(clock.elapsedMs, this.habits);
    const { keyspaceHits = 0, keyspaceMisses = 0 } = traced?.engine.counts ?? {};
    const reads = keyspaceHits + keyspaceMisses;
    return {
      ...counts,
      reads,
      keys: stories.length,
      notes: traced?.meeting?.notes ?? [],
      gaps: this.gaps(reads),
      novelty: this.novelty.finish(clock.elapsedMs),
      script: traced
        ? {
            ...traced.finish(),
            habits: this.habits.finish(traced.patterns),
            overheadBytes: this.overhead.bytes(profile, clock.elapsedMs),
          }
        : ROWS_SCRIPT,
    };
  }

  /** Beside a fresh snapshot of the same server, a key that is nowhere did not exist. */
  private gaps(reads: number): Gap[] {
    const { stories, keysFromSnapshot } = this;
    const { clock, warm, sample } = this.context;
    const unknown = stories.flatMap(({ blindReads }) => blindReads ?? []);
    const isStale = this.traced?.meeting?.isStale ?? true;
    const blind = isStale ? unknown : [];
    const gaps = gapsOf(
      { keys: blind.length, reads: sum(blind), keysWithoutTtl: 0, commands: this.unmodelled },
      { keys: stories.length, reads, requests: this.counts.requests, isWarm: warm !== undefined },
    );
    if (!warm) return gaps;
    if (
      sum(unknown) > NEGLIGIBLE_SHARE * reads &&
      isForeign(warm.keys * sample.share, keysFromSnapshot, unknown.length)
    )
      return [foreignSnapshot(keysFromSnapshot, stories.length), ...gaps];
    return isStale ? gaps : [...gaps, ...this.refusals.gaps(clock.elapsedMs)];
  }

  private play(
    traced: TracedEngine,
    known: EngineCommand,
    words: readonly string[],
    lifetimeAt: number,
  ): void {
    const { database, context } = this;
    const { cache, counts: served } = traced.engine;
    const keyAt = firstKeyAt(known, words);
    const name = keyAt > 0 && keyAt < words.length ? Slice.of(words[keyAt] as string) : undefined;
    if (name && !isInSample(context.sample, name)) {
      if (!known.isWrite || /^h?get/.test(known.name)) this.counts.otherReads++;
      if (known.isWrite) traced.unsampled.note(name, lifetimeAt > 0, known.growsMemory);
      return;
    }
    const { bulky } = traced;
    if (bulky.size > 0 && needsMembers(known)) for (const word of words) bulky.delete(word);
    const command = words.map(argumentOf) as unknown as Command;
    const wasHeld = name !== undefined && traced.find(database, name) !== NO_ENTRY;
    const lookups = served.keyspaceHits + served.keyspaceMisses;
    if (!this.run(traced, command)) return;
    const timeMs = context.clock.elapsedMs;
    if (!name) {
      this.hasBeenEmptied ||= known.name === "flushall";
      this.append({ timeMs, database, command, key: NO_KEY, keyAt: 0, lifetimeAt, role: "plain", habit: 0 });
      return;
    }

    const key = this.index.numberOf(name, database);
    if (key === this.stories.length) {
      const branch = wasHeld ? traced.patterns.find(name) : traced.patterns.add(name);
      const mayBeOlder = !wasHeld && !this.hasBeenEmptied;
      this.stories.push(new KeyStory(branch, traced.cache.has(name), mayBeOlder, !context.warm));
      if (wasHeld) this.keysFromSnapshot++;
    }
    const story = this.stories[key] as KeyStory;
    const entry = traced.find(database, name);
    const [isHeld, isRead] = [entry !== NO_ENTRY, served.keyspaceHits + served.keyspaceMisses > lookups];
    const ttlMs = isHeld ? traced.ttlMs(entry) : 0;
    const bytes = isHeld ? cache.entries.weight(entry) : 0;
    const writesText =
      known.growsMemory && isHeld && cache.values.isString(entry) && !EDITS_OF_A_TEXT.has(known.name);
    const isCount = wasHeld && /^(incr|decr)/.test(known.name);
    const isWhole = (writesText && !isCount) || known.name === "del" || known.name === "unlink";
    const habit = this.habits.numberOf(story.branch, known.name, isRead);
    const [wasLeftMissing, isNew] = [story.wasLeftMissing(timeMs), !story.hasExisted];
    const followed = story.follow(
      { timeMs, habit, isRead, isWrite: known.isWrite, wasHeld, isHeld, ttlMs, bytes, isWhole },
      this.habits,
    );
    if (isRead) this.novelty.noteRead(timeMs);
    if (isNew && followed === "refill") this.novelty.noteNewKey(timeMs, bytes, ttlMs);
    this.refusals.note({
      timeMs,
      usedBytes: cache.memory.usedBytes,
      branch: story.branch,
      role: followed,
      isCreation: isHeld && !wasHeld,
      needsRoom: known.growsMemory,
      wasLeftMissing,
    });
    // An edit that brings its own TTL needs no help.
    const role = followed === "edit" && (lifetimeAt > 0 || !known.growsMemory) ? "plain" : followed;
    const step = {
      timeMs,
      database,
      command,
      key,
      keyAt,
      lifetimeAt,
      role,
      habit,
      longestTtlMs: story.longestTtlMs,
      ...(known.isWrite && bulky.has(words[keyAt] as string) && { bulkyBytes: bytes }),
    };
    if (role !== "hit") this.append(step);
    else {
      const isBuilt = ttlMs === 0 && story.accumulates;
      const isNews = Math.abs(bytes - story.sentBytes) > VALUE_TOLERANCE * story.sentBytes;
      if (isNews) story.sentBytes = bytes;
      this.append({
        ...step,
        isCache: story.isCache,
        builtBytes: isBuilt ? bytes : undefined,
        ownRefill: isBuilt ? undefined : story.lastRefill,
        value: isNews ? traced.valueOf(entry) : undefined,
      });
    }
  }

  /** False for options that the profile does not have. Any other error, the traced server gave too. */
  private run({ engine }: TracedEngine, command: Command): boolean {
    try {
      engine.call(...command);
    } catch (error) {
      if (!(error instanceof ReplyError)) throw error;
      if (!/^ERR (syntax error|Unsupported option)/.test(error.message)) return true;
      this.leaveOut(`${command[0]} (invalid or unusual arguments)`);
      return false;
    }
    return true;
  }

  private append(step: Step): void {
    this.counts.requests++;
    if (this.steps.push(step) < STEPS_A_PART) return;
    this.context.emit(this.steps);
    this.steps = [];
  }

  /** Counts a command that may bear on the keys, and that the engine lacks. */
  private leaveOut(command: string): void {
    const isNamed = /^[A-Z][A-Z0-9_.-]{0,31}( \(invalid or unusual arguments\))?$/.test(command);
    const name =
      isNamed && (this.unmodelled.size < MAX_NAMED_COMMANDS || this.unmodelled.has(command))
        ? command
        : "others";
    this.unmodelled.set(name, (this.unmodelled.get(name) ?? 0) + 1);
  }
}
