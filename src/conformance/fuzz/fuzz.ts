import type { Server, Target } from "../../core/target.ts";
import { type Divergence, Duel } from "./duel.ts";
import { Player } from "./player.ts";
import { reloadsOf } from "./reloading.ts";
import { type Scope, scopeOf, withDebugTried } from "./scope.ts";
import { probes, sequences } from "./sequences.ts";
import { shrink } from "./shrink.ts";
import { stopwatchFor } from "./stopwatch.ts";
import { Tally } from "./tally.ts";

/** A shrunk sequence has to diverge this many more times in a row. */
const CONFIRMATIONS = 3;

export interface FuzzOptions {
  readonly seed: number;
  readonly skip?: readonly string[];
  /** Asked before each sequence. */
  shouldGoOn(tally: Readonly<Tally>): boolean;
}

export interface FuzzResult {
  readonly scope: Scope;
  readonly tally: Tally;
  /** Differences in steps that kept to the plan, which did not come back on every replay. */
  readonly unconfirmed: { readonly count: number; readonly shortest?: Divergence };
  readonly divergence?: Divergence;
}

async function confirmed(duel: Duel, found: Divergence): Promise<Divergence | undefined> {
  let latest: Divergence | undefined = found;
  for (let count = 0; latest && count < CONFIRMATIONS; count++) latest = await duel.replay(latest.steps);
  return latest;
}

async function search(duel: Duel, scope: Scope, options: FuzzOptions): Promise<FuzzResult> {
  const tally = new Tally();
  const unconfirmed: { count: number; shortest?: Divergence } = { count: 0 };
  for (const sequence of sequences(scope, options.seed)) {
    if (!options.shouldGoOn(tally)) break;
    const steps = [...sequence, ...probes(scope, sequence)];
    const outcome = await duel.run(steps);
    tally.add(steps, outcome);
    if (!outcome.divergence) continue;
    const again = await duel.replay(outcome.divergence.steps);
    const seen = again ? await shrink(again, (fewer) => duel.replay(fewer)) : outcome.divergence;
    const divergence = again && (await confirmed(duel, seen));
    if (divergence) return { scope, tally, unconfirmed, divergence };
    unconfirmed.count++;
    if (seen.steps.length < (unconfirmed.shortest?.steps.length ?? Infinity)) unconfirmed.shortest = seen;
  }
  return { scope, tally, unconfirmed };
}

async function withServer<T>(target: Target, seed: number, use: (server: Server) => Promise<T>): Promise<T> {
  const server = await target.start({}, seed);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** Gives both targets random sequences until they differ in a way that replays, or the options say stop. */
export async function fuzz(
  givenOracle: Target,
  givenSubject: Target,
  options: FuzzOptions,
): Promise<FuzzResult> {
  const [oracle, subject] = await Promise.all([withDebugTried(givenOracle), withDebugTried(givenSubject)]);
  return withServer(oracle, options.seed, (oracleServer) =>
    withServer(subject, options.seed, async (subjectServer) => {
      const skip = options.skip ?? [];
      const reloads = skip.some((name) => /^debug$/i.test(name))
        ? []
        : await reloadsOf([
            [oracle, oracleServer],
            [subject, subjectServer],
          ]);
      const scope = await scopeOf([oracle, subject], await oracleServer.connect(), skip, reloads);
      const player = async (target: Target, server: Server): Promise<Player> => {
        const connection = await server.connect();
        return new Player(target, server, connection, await stopwatchFor(server, connection), scope);
      };
      const duel = new Duel(await player(oracle, oracleServer), await player(subject, subjectServer));
      return search(duel, scope, options);
    }),
  );
}
