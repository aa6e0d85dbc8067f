import { Redis } from "ioredis";
import { UsageError } from "../core/exit.ts";
import { featureNamed, featuresOf } from "../core/features.ts";
import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { type Connection, type Server, type Target, Unsupported } from "../core/target.ts";
import { type Adapter, probeLacks } from "./probe.ts";

const CALL_IN_SCRIPT = /\.p?call\(\s*['"](\w+)['"]/g;

/** The names in upper case. Throws for one that is no command, or that keyfall cannot do without. */
export function skippable(given: readonly string[]): string[] {
  const names = [...new Set(given.map((name) => name.toUpperCase()))];
  for (const name of names) {
    if (name === "PING")
      throw new UsageError("cannot skip PING: keyfall asks with it whether a server is up.");
    if (!/^[A-Z_]+$/.test(name) || !(featureNamed(name) || `${name.toLowerCase()}Buffer` in Redis.prototype))
      throw new UsageError(
        `cannot skip ${name}: --skip takes the name of one Redis command, such as GETDEL.`,
      );
  }
  return names;
}

/** The command, and those that it has a script run. */
function namesIn(command: Command): string[] {
  const name = command[0].toUpperCase();
  if (!/^(EVAL|FCALL)/.test(name)) return [name];
  const called = [...String(command[1]).matchAll(CALL_IN_SCRIPT)].map(([, inner = ""]) =>
    inner.toUpperCase(),
  );
  return [name, ...called, ...featuresOf(command).map(({ steps }) => steps.call[0])];
}

/** Answers these commands as a server without them would, and never sends them. */
export function skipping(skipped: readonly string[]): Adapter {
  if (skipped.length === 0) return (connect) => connect;
  const refusalOf = (command: Command): Reply | undefined => {
    const name = namesIn(command).find((it) => skipped.includes(it));
    return name && { error: `ERR unknown command '${name}', which --skip leaves out` };
  };
  return (connect) => async (): Promise<Connection> => {
    const connection = await connect();
    return {
      call: async (command) => refusalOf(command) ?? connection.call(command),
      async pipeline(commands) {
        const refusals = commands.map(refusalOf);
        const replies = (await connection.pipeline(commands.filter((_, at) => !refusals[at]))).values();
        return refusals.map((refusal) => refusal ?? replies.next().value ?? null);
      },
      async subscribe(pattern, onMessage) {
        if (skipped.includes("PSUBSCRIBE")) throw new Unsupported("--skip leaves out PSUBSCRIBE");
        await connection.subscribe(pattern, onMessage);
      },
      close: () => connection.close(),
    };
  };
}

function adaptedServer<S extends Server>(server: S, adapt: Adapter): S {
  const [startReplica, startNeighbour] = [
    server.startReplica?.bind(server),
    server.startNeighbour?.bind(server),
  ];
  return Object.assign<S, Partial<Server>>(server, {
    connect: adapt(server.connect.bind(server)),
    startReplica: startReplica && (async (settings) => adaptedServer(await startReplica(settings), adapt)),
    startNeighbour: startNeighbour && (async () => adaptedServer(await startNeighbour(), adapt)),
  });
}

/** For the engine, which makes its own connections. */
export async function adaptedTarget(target: Target, adapt: Adapter): Promise<Target> {
  const startOn =
    (own: Target): Target["start"] =>
    async (settings, seed) =>
      adaptedServer(await own.start(settings, seed), adapt);
  const spare = await startOn(target)();
  const found = await probeLacks(() => spare.connect()).finally(() => spare.stop());
  const { identity, isParallel, standalone } = target;
  const lacks = [...new Set([...target.lacks, ...found])];
  return {
    identity,
    isParallel,
    lacks,
    start: startOn(target),
    standalone: standalone && { ...standalone, lacks, start: startOn(standalone) },
  };
}
