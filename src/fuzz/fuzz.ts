import type { Server, Target } from "../core/target.ts";
import { type Divergence, Duel } from "./duel.ts";
import { Player } from "./player.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { probes, sequences } from "./sequences.ts";
import { shrink } from "./shrink.ts";
import { commandsOf } from "./step.ts";

/** A shrunk sequence has to diverge this many more times in a row. */
const CONFIRMATIONS = 3;

export interface Tally {
  sequences: number;
  /** Steps compared. */
  steps: number;
  /** Steps not compared, since they or an earlier one fell too near a deadline. */
  voidSteps: number;
  /** Keys that expired on the oracle. */
  expiries: number;
  /** Differences that did not come back on replay. */
  unconfirmed: number;
  readonly commands: Set<string>;
}

export interface FuzzOptions {
  readonly seed: number;
  readonly skip?: readonly string[];
  /** Asked before each sequence. */
  shouldGoOn(tally: Readonly<Tally>): boolean;
}

export interface FuzzResult {
  readonly scope: Scope;
  readonly tally: Tally;
  readonly divergence?: Divergence;
}

async function confirmed(duel: Duel, found: Divergence): Promise<Divergence | undefined> {
  let latest: Divergence | undefined = found;
  for (let count = 0; latest && count < CONFIRMATIONS; count++) latest = await duel.replay(latest.steps);
  return latest;
}

async function minimal(duel: Duel, found: Divergence): Promise<Divergence | undefined> {
  const again = await duel.replay(found.steps);
  return again && confirmed(duel, await shrink(again, (steps) => duel.replay(steps)));
}

async function search(duel: Duel, scope: Scope, options: FuzzOptions): Promise<FuzzResult> {
  const commands = new Set<string>();
  const tally: Tally = { sequences: 0, steps: 0, voidSteps: 0, expiries: 0, unconfirmed: 0, commands };
  const ending = probes(scope);
  for (const sequence of sequences(scope, options.seed)) {
    if (!options.shouldGoOn(tally)) break;
    const steps = [...sequence, ...ending];
    const { sound, expiries, divergence: found } = await duel.run(steps);
    const compared = found?.steps ?? sound;
    tally.sequences++;
    tally.steps += compared.length;
    tally.voidSteps += steps.length - sound.length;
    tally.expiries += expiries;
    for (const [name] of compared.flatMap(commandsOf)) commands.add(name);
    if (!found) continue;
    const divergence = await minimal(duel, found);
    if (divergence) return { scope, tally, divergence };
    tally.unconfirmed++;
  }
  return { scope, tally };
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
export function fuzz(oracle: Target, subject: Target, options: FuzzOptions): Promise<FuzzResult> {
  return withServer(oracle, options.seed, (oracleServer) =>
    withServer(subject, options.seed, async (subjectServer) => {
      const scope = await scopeOf([oracle, subject], await oracleServer.connect(), options.skip ?? []);
      const player = async ({ lacks }: Target, server: Server): Promise<Player> =>
        new Player(server, await server.connect(), scope, !lacks.includes("info"));
      const duel = new Duel(await player(oracle, oracleServer), await player(subject, subjectServer));
      return search(duel, scope, options);
    }),
  );
}
