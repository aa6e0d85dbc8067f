import {
  type Check,
  type Command,
  DUMPED_STRING,
  exact,
  RUN_ARGUMENTS,
  type Rule,
  type Session,
  unordered,
} from "../../src/core/index.ts";

const LIFETIME_SECONDS = 1000;

/** A value with a distant deadline. */
export interface Sample {
  readonly name: string;
  readonly writes: readonly Command[];
  readonly read: Command;
  readonly check: Check;
  readonly timeLeft: Command;
}

function keySample(write: Command, read: Command, check: Check = exact): Sample {
  const name = String(write[1]);
  return { name, writes: [write, ["EXPIRE", name, LIFETIME_SECONDS]], read, check, timeLeft: ["PTTL", name] };
}

export const EVERY_TYPE: readonly Sample[] = [
  keySample(["SET", "string", "value"], ["GET", "string"]),
  keySample(["HSET", "hash", "a", "one", "b", "two"], ["HGETALL", "hash"], unordered),
  keySample(["RPUSH", "list", "b", "a", "b"], ["LRANGE", "list", 0, -1]),
  keySample(["SADD", "set", "a", "b"], ["SMEMBERS", "set"], unordered),
  keySample(["ZADD", "zset", 1.5, "a", -2, "b"], ["ZRANGE", "zset", 0, -1, "WITHSCORES"]),
];

const stringSample = (name: string, write: Command): Sample => ({
  name,
  writes: [write],
  read: ["GET", name],
  check: exact,
  timeLeft: ["PTTL", name],
});

/** Values whose writes reach the log and replicas as other commands than were sent. */
export const REWRITTEN: readonly Sample[] = [
  stringSample("scripted", ["EVAL", RUN_ARGUMENTS, 0, "SET", "scripted", "a\0b", "EX", LIFETIME_SECONDS]),
  {
    name: "stream",
    writes: [
      ["XADD", "stream", "1-1", "a", "\0"],
      ["XGROUP", "CREATE", "stream", "readers", 0],
      ["EXPIRE", "stream", LIFETIME_SECONDS],
      ["XREADGROUP", "GROUP", "readers", "one", "STREAMS", "stream", ">"],
    ],
    read: ["XPENDING", "stream", "readers"],
    check: exact,
    timeLeft: ["PTTL", "stream"],
  },
  stringSample("restored", ["RESTORE", "restored", LIFETIME_SECONDS * 1000, DUMPED_STRING]),
];

export const HASH_FIELD: Sample = {
  name: "hash field",
  writes: [
    ["HSET", "record", "a", "one", "b", "two"],
    ["HEXPIRE", "record", LIFETIME_SECONDS, "FIELDS", 1, "a"],
  ],
  read: ["HMGET", "record", "a", "b"],
  check: exact,
  timeLeft: ["HPTTL", "record", "FIELDS", 1, "a"],
};

/** The `probes` of a scenario about deadlines on hash fields. */
export const FIELD_DEADLINES: readonly Command[] = [["HTTL", "key", "FIELDS", 1, "a"]];

export const deadlineKept = <Label extends string>(label: Label, name: string) =>
  `${label}: ${name} keeps its deadline` as const;
export type DeadlineKept<Label extends string> = ReturnType<typeof deadlineKept<Label>>;

interface Range {
  readonly fromMs: number;
  readonly toMs: number;
}

/** The earliest and latest deadline that fit the time left. 6.2 has no PEXPIRETIME to ask. */
async function deadlineRange(redis: Session, { timeLeft }: Sample): Promise<Range> {
  const beforeMs = await redis.time();
  const leftMs = Number(await redis.attempt(...timeLeft));
  return { fromMs: beforeMs + leftMs, toMs: (await redis.time()) + leftMs };
}

/** Records, under names that start with `label`, the values on `server` and whether their deadlines moved by more than `lagMs`. */
type ObserveSamples = (rule: Rule, server: Session, label: string, lagMs?: number) => Promise<void>;

export async function writeSamples(redis: Session, samples = EVERY_TYPE): Promise<ObserveSamples> {
  const written: (Sample & Range)[] = [];
  let isAnyRefused = false;
  for (const sample of samples) {
    if (!(await redis.arrange(sample.writes))) isAnyRefused = true;
    written.push({ ...sample, ...(await deadlineRange(redis, sample)) });
  }
  // A server that lacks a type loses only that sample. For any other, a finding shows the restart or the sync too.
  const isolate = (server: Session, writes?: readonly Command[]): void => {
    if (isAnyRefused) server.beginCase(writes);
  };
  isolate(redis);
  return async (rule, server, label, lagMs = 0) => {
    for (const sample of written) {
      isolate(server, sample.writes);
      const under = { rule, topic: sample.name };
      await server.observeAs(under, sample.check, `${label}: ${sample.name}`, ...sample.read);
      const { fromMs, toMs } = await deadlineRange(server, sample);
      server.record(
        under,
        deadlineKept(label, sample.name),
        fromMs <= sample.toMs + lagMs && sample.fromMs <= toMs,
      );
    }
    isolate(server);
  };
}
