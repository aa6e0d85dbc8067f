import {
  type Bearing,
  rulesIn,
  type Scenario,
  type Session,
  type Value,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { BALLAST } from "../support/full-server.ts";
import { bearingOf, type Cause, deleteBy, EVICTION_BY_CONFIG, withAndWithoutEviction } from "./causes.ts";

const KEY = "key";

/** Starts watching a server, and gives back the step that tries one cause. */
type Witness = (redis: Session) => Promise<(cause: Cause) => Promise<Value>>;

function scenariosOf(
  name: string,
  rest: Omit<Scenario, "id" | "rules" | "run">,
  under: (cause: Cause) => Bearing,
  witness: Witness,
  evicting?: Cause,
): Scenario[] {
  const trying = (causes: readonly Cause[]): Pick<Scenario, "rules" | "run"> => ({
    rules: [...new Set(causes.map(under).flatMap(rulesIn))],
    async run(redis) {
      const observe = await witness(redis);
      for (const cause of causes) {
        redis.record(under(cause), cause.name, await observe(cause));
        // A key that the cause failed to remove would disturb the next case.
        await redis.send("DEL", KEY);
      }
    },
  });
  return withAndWithoutEviction({ ...rest, id: `deletions/${name}` }, trying, evicting);
}

const events = scenariosOf(
  "events",
  {
    about: "The notifications of each deletion, on both kinds of channel, in a database other than 0.",
    needs: ["pubsub", "databases"],
    settings: { "notify-keyspace-events": "KEgxe" },
  },
  (cause) => bearingOf(cause, rule.deletionEvents),
  async (redis) => {
    const subscription = await redis.subscribe("__key*");
    await redis.send("SELECT", 3);
    return async (cause) => {
      await deleteBy(redis, cause, { key: KEY, prepare: () => subscription.take() });
      return (await subscription.take())
        .map(({ channel, payload }) => `${channel} ${payload}`)
        .filter((event) => !event.includes(BALLAST));
    };
  },
);

const watch = scenariosOf(
  "watch",
  { about: "Each deletion of a watched key breaks the transaction." },
  (cause) => bearingOf(cause, rule.watch),
  async (redis) => {
    const watcher = await redis.connect();
    const prepare = (): Promise<unknown> => watcher.arrange([["WATCH", KEY]]);
    const transact = async (): Promise<Value> =>
      (await watcher.attemptAll([["MULTI"], ["PING"], ["EXEC"]])).at(-1) ?? null;
    // A server whose transactions always fail, or all but the first, would pass every cause.
    await prepare();
    await transact();
    await redis.send("SET", KEY, "value");
    await prepare();
    redis.record(weakly(rule.watch, "a second transaction"), "a key that stays", await transact());
    return async (cause) => {
      await deleteBy(redis, cause, { key: KEY, prepare });
      return transact();
    };
  },
);

const tracking = scenariosOf(
  "tracking",
  {
    about: "Each deletion of a cached key tells the client that cached it.",
    needs: ["pubsub"],
    probes: [["CLIENT", "TRACKING", "OFF"]],
  },
  (cause) => bearingOf(cause, rule.tracking),
  async (redis) => {
    const messages = await redis.track();
    const prepare = async (): Promise<unknown> => redis.send("GET", KEY).then(() => messages.take());
    return async (cause) => {
      await deleteBy(redis, cause, { key: KEY, prepare });
      return (await messages.take()).some(({ payload }) => payload === KEY);
    };
  },
);

const COUNTERS = ["expired_keys", "evicted_keys", "rdb_changes_since_last_save"];

const counters = scenariosOf(
  "counters",
  { about: "Which of INFO's counters each deletion raises.", needs: ["info"] },
  (cause) => ({
    ...bearingOf(cause, cause.isEviction ? rule.evictedCounter : rule.expiredCounter),
    fields: { rdb_changes_since_last_save: rule.changeCounter },
  }),
  async (redis) => {
    async function read(): Promise<number[]> {
      const info = await redis.info();
      return COUNTERS.map((field) => info.number(field));
    }
    return async (cause) => {
      let before: number[] = [];
      const prepare = async (): Promise<void> => {
        before = await read();
      };
      await deleteBy(redis, cause, { key: KEY, prepare });
      const after = await read();
      return Object.fromEntries(COUNTERS.map((field, at) => [field, Number(after[at]) - Number(before[at])]));
    };
  },
  EVICTION_BY_CONFIG,
);

export default [...events, ...watch, ...tracking, ...counters];
