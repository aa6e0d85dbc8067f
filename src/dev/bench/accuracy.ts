import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { Command } from "@commander-js/extra-typings";
import { DEFAULT_ORACLE, parseBytes, wholeNumber } from "../../cli/options.ts";
import { listOf } from "../../cli/simulate-options.ts";
import { figure, percent } from "../../core/index.ts";
import { traceSentences, verificationSentences } from "../../operations/simulate/output/summary.ts";
import { settingColumns } from "../../operations/simulate/output/tables.ts";
import { simulate } from "../../operations/simulate/simulate.ts";
import type { Prediction } from "../../operations/simulate/sweep.ts";
import type { Check, Counts } from "../../operations/simulate/verify.ts";
import { points, ratioText } from "../../operations/simulate/words.ts";
import { column, tableLines } from "../../output/text-table.ts";
import { openTargets } from "../../servers/index.ts";
import { zipfTrace } from "./zipf-trace.ts";

type Row = Prediction & Check;

const POLICIES = ["allkeys-lru", "allkeys-lfu", "allkeys-random", "volatile-ttl"] as const;
const WHOLE_TRACE_SECONDS = 3600;
const ZIPF = {
  requests: 60_000,
  seconds: 30,
  keys: 30_000,
  exponent: 0.9,
  readShare: 0.9,
  medianValueBytes: 400,
  ttlSeconds: [2, 5, 10, 20, 60, 300, 0],
  seed: 1,
};

const hitGap = (engine: Counts, { server }: Row): number => Math.abs(engine.hitRatio - server.hitRatio);
const evictionGap = (engine: Counts, { server }: Row): number =>
  Math.abs(engine.evictedKeys - server.evictedKeys) / Math.max(server.evictedKeys, 1);

function worstGaps(rows: readonly Row[], engineOf: (row: Row) => Counts): string {
  const worst = (gap: typeof hitGap): number => Math.max(...rows.map((row) => gap(engineOf(row), row)));
  return `${points(worst(hitGap))} of hit ratio, ${percent(worst(evictionGap))} of evictions`;
}

export const accuracyCommand = new Command("accuracy")
  .description("set simulate's predictions beside a real server's results for a whole trace")
  .argument("[trace]", "default: a Zipf workload with mixed TTLs")
  .option("--maxmemory <list>", "default: 2mb,3mb,4mb", listOf(parseBytes))
  .option("--speed <n>", "play the trace this many times faster", wholeNumber(1, 1_000_000), 1)
  .action(async (trace, { maxmemory = ["2mb", "3mb", "4mb"].map(parseBytes), speed }) => {
    const options = { maxmemory, policy: POLICIES, profile: "7.2", seed: 1 } as const;
    const [target] = await openTargets([DEFAULT_ORACLE]);
    const simulation = await simulate({
      ...options,
      open: () => (trace ? createReadStream(trace) : Readable.from(zipfTrace(ZIPF), { objectMode: false })),
      name: trace ?? "Zipf",
      speed,
      verify: { target, seconds: WHOLE_TRACE_SECONDS },
    });
    const { predictions, verification } = simulation;
    if (!verification) return;
    const rows = predictions.map((row, index) => ({ ...row, ...(verification.checks[index] as Check) }));
    const table = tableLines<Row>(
      [
        ...settingColumns(rows).slice(0, 2),
        column("server hits", (row) => ratioText(row.server.hitRatio)),
        column("predicted", (row) => ratioText(row.hitRatio)),
        column("same timing", (row) => ratioText(row.engine.hitRatio)),
        column("server evicted", (row) => figure(row.server.evictedKeys)),
        column("predicted", (row) => figure(row.evictedKeys)),
        column("same timing", (row) => figure(row.engine.evictedKeys)),
      ],
      rows,
    );
    const lines = [
      ...traceSentences(simulation),
      ...verificationSentences(simulation, verification),
      ...table,
      `Worst gap of the prediction: ${worstGaps(rows, (row) => row)}.`,
      `Worst gap with the same timing: ${worstGaps(rows, (row) => row.engine)}.`,
    ];
    console.log(lines.join("\n"));
  });
