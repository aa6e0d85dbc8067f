import {
  type Command,
  isErrorReply,
  type Means,
  type Reply,
  type Rule,
  type Session,
  type Story,
} from "../../src/core/index.ts";
import type { CopyName } from "../rules/copy-symptoms.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON } from "../support/disk.ts";
import type { Copied } from "./discrepancies.ts";
import { bytes, type Dialect, inEachDatabase, type Key, type Keyspace, readKeyspace } from "./keyspace.ts";

/** The server refused a command without which there is no copy. */
export class NotCopied extends Error {
  readonly command: Command;

  constructor(command: Command) {
    super(`${command[0]} was refused`);
    this.command = command;
  }
}

/** What a copier is given once the server is filled. */
export interface Source {
  readonly redis: Session;
  readonly dialect: Dialect;
  readonly original: Keyspace;
  /** What the server holds by now, which an earlier copy may have replaced. */
  readonly held: Keyspace;
}

export interface Steps {
  /** For a copy that follows the fill as it goes. */
  catchUp?(): Promise<void>;
  /** Comes before any copy has replaced the original. */
  take?(source: Source): Promise<void>;
  copy(source: Source): Promise<Copied>;
}

/** One kind of copy. */
export interface Copier {
  readonly name: CopyName;
  readonly rule: Rule;
  readonly needs: readonly Means[];
  /** How to make such a copy by hand: the steps before and after the writes. */
  readonly story: readonly [before: Story, after: Story];
  /** The copy takes the original's place on the server. */
  readonly replaces?: boolean;
  /** Comes before the fill. */
  prepare(redis: Session): Promise<Steps>;
}

const KEYS_PER_MIGRATION = 100;
const MIGRATION_TIMEOUT_MS = 30_000;

async function must(redis: Session, ...commands: Command[]): Promise<void> {
  for (const command of commands) if (!(await redis.arrange([command]))) throw new NotCopied(command);
}

const keysIn = ({ keys }: Keyspace, database: number): Key[] =>
  [...keys.values()].filter((key) => key.database === database);

/** A refusal for some keys shows in the copy. One for all of them is about the command. */
async function forEachKey(redis: Session, commands: readonly Command[]): Promise<Reply[]> {
  const replies = await redis.attemptAll(commands);
  if (replies.every(isErrorReply)) await must(redis, ...commands.slice(0, 1));
  return replies;
}

/** For a copy that needs nothing done before its turn. */
const inItsTurn =
  (copy: Steps["copy"]): Copier["prepare"] =>
  async () => ({ copy });

const replicaStream: Copier = {
  name: "replica",
  rule: rule.replicaFollowsPrimary,
  needs: ["replica"],
  story: [["start a replica"], ["ask the replica"]],
  async prepare(redis) {
    const replica = await redis.startReplica();
    const startMs = await redis.time();
    return {
      catchUp: () => replica.caughtUp(),
      async copy({ dialect, original }) {
        await replica.caughtUp();
        // Before deadlines could be asked for, lifetimes were passed on as they came.
        const journeyMs = dialect.hasExactDeadlines ? 0 : (await redis.time()) - startMs + 1;
        const copy = await readKeyspace(replica, dialect);
        await replica.cutLink();
        return { original, copy, journeyMs };
      },
    };
  },
};

const fullSync: Copier = {
  name: "full sync",
  rule: rule.replicaFollowsPrimary,
  needs: ["replica"],
  story: [[], ["start a replica, and ask it"]],
  prepare: inItsTurn(async ({ redis, dialect, original }) => {
    const replica = await redis.startReplica();
    const copy = await readKeyspace(replica, dialect);
    await replica.cutLink();
    return { original, copy };
  }),
};

const migration: Copier = {
  name: "MIGRATE",
  rule: rule.migrateCarriesKeys,
  needs: ["neighbour"],
  story: [[], ["send the key to a second server with MIGRATE, and ask that one"]],
  prepare: inItsTurn(async ({ redis, dialect, original }) => {
    const neighbour = await redis.startNeighbour();
    const { host, port, password } = neighbour.address;
    const options = ["COPY", ...(password ? ["AUTH", password] : [])];
    let journeyMs = 0;
    await inEachDatabase(redis, async (database) => {
      const names = keysIn(original, database).map(({ name }) => bytes(name));
      while (names.length > 0) {
        const keys = names.splice(0, KEYS_PER_MIGRATION);
        const startMs = await redis.time();
        await must(redis, [
          "MIGRATE",
          host,
          port,
          "",
          database,
          MIGRATION_TIMEOUT_MS,
          ...options,
          "KEYS",
          ...keys,
        ]);
        journeyMs = Math.max(journeyMs, (await redis.time()) - startMs + 1);
      }
    });
    return { original, copy: await readKeyspace(neighbour, dialect), journeyMs };
  }),
};

const snapshot: Copier = {
  name: "snapshot",
  rule: rule.deadlinesSurviveRestart,
  needs: ["debug"],
  story: [[], [["DEBUG", "RELOAD"]]],
  replaces: true,
  prepare: inItsTurn(async ({ redis, dialect, held }) => {
    await must(redis, ["DEBUG", "RELOAD"]);
    return { original: held, copy: await readKeyspace(redis, dialect) };
  }),
};

const restart: Copier = {
  name: "restart",
  rule: rule.deadlinesSurviveRestart,
  needs: ["restart"],
  story: [[], [["SAVE"], "restart after 0 ms"]],
  replaces: true,
  prepare: inItsTurn(async ({ redis, dialect, held }) => {
    await redis.save();
    await redis.restart();
    return { original: held, copy: await readKeyspace(redis, dialect) };
  }),
};

const LOG_NEEDS: readonly Means[] = ["debug", "config", "info"];
const TURN_LOG_ON: Command = ["CONFIG", "SET", "appendonly", "yes"];
const REPLAY: Command = ["DEBUG", "LOADAOF"];
/** Redis 6.2 reads its clock once for the key and again for the log, so any pause between them moves the deadline. */
const LOGGING_MS = 1000;
/** Long enough for a rewrite in a finding's example. */
const REWRITE_MS = 500;

async function turnLogOn(redis: Session): Promise<void> {
  const settings = Object.entries({ "auto-aof-rewrite-percentage": 0, ...LOG_ON });
  await must(redis, ...settings.map(([name, value]): Command => ["CONFIG", "SET", name, value]));
  await backgroundWritesDone(redis);
}

const log: Copier = {
  name: "log",
  rule: rule.deadlinesSurviveRestart,
  needs: LOG_NEEDS,
  story: [[TURN_LOG_ON, REWRITE_MS], [REPLAY]],
  replaces: true,
  async prepare(redis) {
    await turnLogOn(redis);
    return {
      async copy({ dialect, original }) {
        await must(redis, REPLAY);
        const journeyMs = dialect.hasExactDeadlines ? 0 : LOGGING_MS;
        return { original, copy: await readKeyspace(redis, dialect), journeyMs };
      },
    };
  },
};

const rewrittenLog: Copier = {
  name: "rewritten log",
  rule: rule.deadlinesSurviveRestart,
  needs: LOG_NEEDS,
  story: [
    [TURN_LOG_ON, REWRITE_MS],
    [["BGREWRITEAOF"], REWRITE_MS, REPLAY],
  ],
  replaces: true,
  prepare: inItsTurn(async ({ redis, dialect, held }) => {
    await turnLogOn(redis);
    await must(redis, ["BGREWRITEAOF"]);
    await backgroundWritesDone(redis);
    await must(redis, REPLAY);
    return { original: held, copy: await readKeyspace(redis, dialect) };
  }),
};

async function restoresFor(redis: Session, keys: readonly Key[], refused: Set<Key>): Promise<Command[]> {
  const payloads = await forEachKey(
    redis,
    keys.map(({ name }) => ["DUMP", bytes(name)]),
  );
  return keys.flatMap((key, at): Command[] => {
    const [{ name, deadline }, payload] = [key, payloads[at]];
    if (isErrorReply(payload)) refused.add(key);
    if (typeof payload !== "string") return [];
    return [["RESTORE", bytes(name), deadline?.fromMs ?? 0, bytes(payload), ...(deadline ? ["ABSTTL"] : [])]];
  });
}

const dumpAndRestore: Copier = {
  name: "DUMP and RESTORE",
  rule: rule.dumpCarriesValue,
  needs: [],
  story: [[], ["DUMP the key, delete it, and RESTORE it with its deadline"]],
  replaces: true,
  async prepare(redis) {
    const restores = new Map<number, Command[]>();
    const refused = new Set<Key>();
    return {
      take: ({ original }) =>
        inEachDatabase(redis, async (database) => {
          restores.set(database, await restoresFor(redis, keysIn(original, database), refused));
        }),
      async copy({ dialect, original }) {
        await redis.flush();
        await inEachDatabase(redis, async (database) => {
          await forEachKey(redis, restores.get(database) ?? []);
        });
        return { original, copy: await readKeyspace(redis, dialect), refused };
      },
    };
  },
};

/** In their turns: those that leave the original alone come first, and those that write to the log after its replay. */
export const COPIERS: readonly Copier[] = [
  replicaStream,
  fullSync,
  migration,
  snapshot,
  log,
  rewrittenLog,
  restart,
  dumpAndRestore,
];
