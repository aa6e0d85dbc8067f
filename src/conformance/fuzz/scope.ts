import type { Need } from "../../core/capabilities.ts";
import { meetsWholly } from "../../core/capabilities.ts";
import { DATABASES, NAMINGS, PATHS, type Path } from "../../core/circumstances/index.ts";
import { isErrorReply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Connection, Target } from "../../core/target.ts";
import { isVersion } from "../../core/version.ts";
import { surveyOf } from "../run/survey.ts";
import { KEY_NAMES, type Reload, wordsOf } from "./step.ts";
import { ADDITIONS, type Addition } from "./vocabulary.ts";

const ALL_EVENTS = "notify-keyspace-events KEA";

/** The settings that sequences change. */
const SETTINGS = ["maxmemory 0", "maxmemory-policy noeviction", "lazyfree-lazy-expire no", ALL_EVENTS];

/** What both servers can do, and so what a sequence may contain. */
export interface Scope {
  /** The periodic cycle is off, so both sides hold, count and announce the same expired keys. */
  readonly holdsExpiredKeys: boolean;
  readonly config: boolean;
  readonly counters: boolean;
  readonly notifications: boolean;
  /** The client tracks what it reads, and the invalidations are compared with the notifications. */
  readonly tracking: boolean;
  readonly databases: boolean;
  readonly fieldDeadlines: boolean;
  readonly hasRedis62: boolean;
  readonly additions: readonly Addition[];
  /** The ways through Lua that the oracle has. */
  readonly paths: readonly Path[];
  readonly reloads: readonly Reload[];
  /** Names of commands to leave out, in upper case. */
  readonly skipped: ReadonlySet<string>;
}

/** A target that answers OK to DEBUG and goes on removing expired keys counts as lacking DEBUG. */
export async function withDebugTried(target: Target): Promise<Target> {
  const isUnmet = await surveyOf(target).unmet(["debug"]);
  return isUnmet ? { ...target, lacks: [...target.lacks, "debug"] } : target;
}

export async function scopeOf(
  targets: readonly Target[],
  oracle: Connection,
  skipped: readonly string[],
  reloads: readonly Reload[],
): Promise<Scope> {
  const have = (...needs: Need[]): boolean =>
    targets.every(({ lacks }) => needs.every((need) => meetsWholly(lacks, need)));
  const accepts = async (line: string): Promise<boolean> => {
    // An earlier probe may have left the key with another type.
    const [, reply = null] = await oracle.pipeline([["DEL", "a"], wordsOf(line)]);
    return !isErrorReply(reply);
  };
  const additions: Addition[] = [];
  for (const addition of ADDITIONS) {
    const mayAsk = !addition.probe.startsWith("CONFIG") || have("config");
    if (mayAsk && (await accepts(addition.probe))) additions.push(addition);
  }
  const skippedNames = new Set(skipped.map((name) => name.toUpperCase()));
  const paths: Path[] = [];
  for (const path of PATHS) {
    const commands = path.wrap(["PING"], []);
    const [runner = ""] = commands[path.replyAt] ?? [];
    if (!/^(EVAL|FCALL)$/.test(runner) || skippedNames.has("EVAL") || skippedNames.has(runner)) continue;
    if (!(await oracle.pipeline(commands)).some(isErrorReply)) paths.push(path);
  }
  const notifications = have("debug", "config", "pubsub") && (await accepts(`CONFIG SET ${ALL_EVENTS}`));
  return {
    additions,
    paths,
    reloads,
    holdsExpiredKeys: have("debug"),
    config: have("config"),
    counters: have("debug", "info"),
    notifications,
    tracking: notifications && !skippedNames.has("CLIENT") && (await accepts("CLIENT TRACKING OFF")),
    databases: have("databases"),
    fieldDeadlines: have("debug") && (await accepts("HTTL a FIELDS 1 x")),
    hasRedis62: targets.some(
      ({ identity }) => identity.product === "redis" && isVersion(identity.version, "6.2"),
    ),
    skipped: skippedNames,
  };
}

/** The commands that put a server into the state that every sequence starts from. The last empties it. */
export function preamble(scope: Scope): string[] {
  return [
    "UNWATCH",
    ...(scope.databases ? ["SELECT 0"] : []),
    ...(scope.config ? SETTINGS.map((setting) => `CONFIG SET ${setting}`) : []),
    ...(scope.holdsExpiredKeys ? ["DEBUG SET-ACTIVE-EXPIRE 0"] : []),
    "FLUSHALL",
  ];
}

/** What stands in for FLUSHALL on a server that lacks it: one DEL for each key that a sequence can write. */
export function deletions(scope: Scope): Command[] {
  const names = NAMINGS.flatMap((naming) => KEY_NAMES.map((key) => naming.of(key)));
  // A missing key may still be tracked. FLUSHALL ends that, and so does a write.
  const writes = scope.tracking ? names.map((name): Command => ["SET", name, "v"]) : [];
  const each = [...writes, ...names.map((name): Command => ["DEL", name])];
  return scope.databases
    ? DATABASES.toReversed().flatMap((id): Command[] => [["SELECT", id], ...each])
    : each;
}
