import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Argument, Command } from "@commander-js/extra-typings";
import { figure, percent } from "../../core/index.ts";
import { settingColumns } from "../../operations/simulate/output/tables.ts";
import { redisSettings, type Setting } from "../../operations/simulate/setting.ts";
import { simulate } from "../../operations/simulate/simulate.ts";
import type { Prediction } from "../../operations/simulate/sweep.ts";
import type { Counts } from "../../operations/simulate/verify.ts";
import { points, ratioText } from "../../operations/simulate/words.ts";
import { column, tableLines } from "../../output/text-table.ts";
import { capturing } from "./capture.ts";
import { BENCHED, type LocalServer, programOf, startLocalServer } from "./local-server.ts";
import { inScratchFolder } from "./scratch.ts";
import { runShop, stockShop } from "./shop.ts";

type Row = Prediction & { readonly server: Counts };

const POLICIES = ["allkeys-lru", "allkeys-lfu", "volatile-ttl"] as const;
const SIZES = [7, 12, 18].map((megabytes) => megabytes * 2 ** 20);
const [WARM_UP_SECONDS, SECONDS, VISITS_A_SECOND] = [8, 30, 1000];

async function countsOf({ info }: LocalServer): Promise<Counts> {
  const [hits, misses] = [await info("keyspace_hits"), await info("keyspace_misses")];
  return {
    hitRatio: hits / (hits + misses),
    evictedKeys: await info("evicted_keys"),
    expiredKeys: await info("expired_keys"),
  };
}

/** Leaves dump.rdb and capture.txt in `dir`. The application meets the captured server and one for each setting at the same time. */
async function measure(program: string, dir: string, settings: readonly Setting[]): Promise<Counts[]> {
  const traced = await startLocalServer(program, {
    dir,
    maxmemory: "1gb",
    "maxmemory-policy": "allkeys-lru",
  });
  await stockShop(traced.connection, {
    keys: 20_000,
    atMs: Date.now() + 1000 * (WARM_UP_SECONDS + SECONDS / 2),
  });
  await runShop(traced.connection, 1, WARM_UP_SECONDS, 4 * VISITS_A_SECOND);
  await traced.connection.call(["SAVE"]);
  const servers: LocalServer[] = [];
  for (const setting of settings)
    servers.push(await startLocalServer(program, { dir, ...redisSettings(setting) }));
  const all = [traced, ...servers];
  await capturing(traced.port, join(dir, "capture.txt"), () =>
    Promise.all(all.map(({ connection }) => runShop(connection, 2, SECONDS, VISITS_A_SECOND))),
  );
  const counts = await Promise.all(servers.map(countsOf));
  for (const server of all) await server.stop();
  return counts;
}

function worstGaps(pairs: readonly (readonly [Counts, Counts])[]): string {
  const hits = pairs.map(([ours, theirs]) => Math.abs(ours.hitRatio - theirs.hitRatio));
  const evictions = pairs.map(([ours, theirs]) => Math.abs(ours.evictedKeys / theirs.evictedKeys - 1));
  return `${points(Math.max(...hits))} of hit ratio, ${percent(Math.max(...evictions))} of evictions`;
}

async function benchRelease(release: string, dir: string): Promise<string[]> {
  const settings = SIZES.flatMap((maxmemory) =>
    POLICIES.map((policy) => ({ maxmemory, policy, samples: 5, jitter: 0 })),
  );
  const measured = await measure(await programOf(release), dir, settings);
  const plan = {
    name: release,
    open: () => createReadStream(join(dir, "capture.txt")),
    snapshot: join(dir, "dump.rdb"),
    maxmemory: SIZES,
    policy: POLICIES,
  };
  const { predictions } = await simulate({ ...plan, seed: 1 });
  const rows = predictions.map((row, index) => ({ ...row, server: measured[index] as Counts }));
  const lines = tableLines<Row>(
    [
      ...settingColumns(rows).slice(0, 2),
      column("server hits", (row) => ratioText(row.server.hitRatio)),
      column("predicted", (row) => ratioText(row.hitRatio)),
      column("server evicted", (row) => figure(row.server.evictedKeys)),
      column("predicted", (row) => figure(row.evictedKeys)),
    ],
    rows,
  );
  lines.push(`Worst gap on ${release}: ${worstGaps(rows.map((row) => [row, row.server]))}.`);
  return lines;
}

export const warmCommand = new Command("warm")
  .description("set simulate --snapshot beside an application on real servers that start from the snapshot")
  .addArgument(new Argument("[releases...]", "default: all").choices(BENCHED))
  .action(async (releases) => {
    for (const release of releases.length > 0 ? releases : BENCHED)
      console.log((await inScratchFolder((dir) => benchRelease(release, dir))).join("\n"));
  });
