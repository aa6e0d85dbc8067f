// Usage: fuzz-snapshots.ts RUNS SEED FILE...   Damages the files at random, and fails on anything but an answer or a refusal.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { OpenEngine } from "../../../reference/tools.ts";
import { inspect } from "../../cli/inspect.ts";
import { UsageError } from "../../core/exit.ts";
import { stormsCsv } from "../../operations/inspect/output/csv.ts";
import { inspectionJson } from "../../operations/inspect/output/json.ts";
import { terminalText } from "../../operations/inspect/output/terminal.ts";
import { loadIntoEngine } from "../../operations/simulate/warm/load.ts";
import { openWarmStart } from "../../operations/simulate/warm/warm-start.ts";
import { inScratchFolder } from "../bench/scratch.ts";

/** Far above the milliseconds that a small file takes: only a count that is believed, or an endless loop, gets there. */
const MAX_MS_A_FILE = 20_000;
const [runs, seed, ...paths] = process.argv.slice(2);
const files = paths.map((path) => readFileSync(path));

/** Lengths of every width that claim all they can, and the records' own bytes. */
const TELLING = [
  "80ffffffff",
  "81ffffffffffffffff",
  "810000000100000000",
  "7fff",
  "c380ffffffff80ffffffff",
  "c3018100000000ffffffff",
  "fc",
  "fe",
  "f3",
  "f4",
  "07",
  "1c",
  "00",
];
const piece = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.constantFrom(...TELLING.map((hex) => Buffer.from(hex, "hex"))),
);
const edit = fc.record({ at: fc.noBias(fc.nat()), isEarly: fc.boolean(), removed: fc.nat(4), piece });

const outcomes = { read: 0, refused: 0 };
await inScratchFolder((folder) =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(files.length - 1),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (file, edits) => {
        let bytes = Buffer.from(files[file] as Buffer);
        // Without a checksum, the damage gets through to all that follows the reader.
        if (/^(VALKEY|REDIS00(0[5-9]|1))/.test(bytes.toString("latin1", 0, 9)))
          bytes.fill(0, bytes.length - 8);
        for (const { at, isEarly, removed, piece } of edits) {
          const start = at % Math.min(isEarly ? 200 : bytes.length, bytes.length || 1);
          bytes = Buffer.concat([
            bytes.subarray(0, start),
            piece,
            bytes.subarray(start + (removed || piece.length)),
          ]);
        }
        const [path, startMs] = [join(folder, "dump.rdb"), performance.now()];
        writeFileSync(path, bytes);
        try {
          const inspection = await inspect([path], { maxmemory: 2 ** 21, policy: "volatile-lru" });
          if (
            /NaN|undefined|Infinity/.test(
              terminalText(inspection) + stormsCsv(inspection) + inspectionJson(inspection),
            )
          )
            throw new Error(terminalText(inspection));
          const warm = await openWarmStart(path, 1, 1);
          const engine = new OpenEngine({ profile: warm.profile, startMs: warm.takenMs });
          loadIntoEngine(engine, { ...warm, originMs: warm.takenMs }, warm.takenMs);
          outcomes.read++;
        } catch (error) {
          if (!(error instanceof UsageError && error.message.includes(" at offset "))) throw error;
          outcomes.refused++;
        }
        if (performance.now() - startMs > MAX_MS_A_FILE) throw new Error("too slow");
      },
    ),
    { numRuns: Number(runs), seed: Number(seed), endOnFailure: true },
  ),
);
console.log(JSON.stringify({ ...outcomes, peakMb: Math.round(process.resourceUsage().maxRSS / 1024) }));
