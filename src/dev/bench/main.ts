import { cpus } from "node:os";
import { Argument, Command } from "@commander-js/extra-typings";
import { messageOf } from "../../core/exit.ts";
import { closeTargets } from "../../servers/index.ts";
import { accuracyCommand } from "./accuracy.ts";
import { adviceCommand } from "./advice.ts";
import { benchCall } from "./call.ts";
import { forecastCommand } from "./forecast.ts";
import { benchGrowth } from "./growth.ts";
import { benchInspect } from "./inspect.ts";
import { type Row, speedTable } from "./row.ts";
import { samplingCommand } from "./sampling.ts";
import { benchScale } from "./scale.ts";
import { benchServe } from "./serve.ts";
import { benchSimulate } from "./simulate.ts";
import { stormsCommand } from "./storms.ts";
import { warmCommand } from "./warm.ts";

const PARTS = {
  call: benchCall,
  serve: benchServe,
  simulate: benchSimulate,
  inspect: benchInspect,
  scale: benchScale,
  growth: benchGrowth,
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const bench = new Command("bench")
  .description("measure the engine's speed and size, each beside something else in the same run")
  .addArgument(new Argument("[parts...]", "default: all").choices(PART_NAMES))
  .option(
    "--redis-server <path>",
    "for serve, with redis-cli and redis-benchmark beside it; default: conda-forge's 7.2",
  )
  .option("--against <folder>", "for call: another checkout of keyfall, whose engine is measured too")
  .addCommand(accuracyCommand)
  .addCommand(warmCommand)
  .addCommand(adviceCommand)
  .addCommand(samplingCommand)
  .addCommand(forecastCommand)
  .addCommand(stormsCommand)
  .action(async (parts, options) => {
    const rows: Row[] = [];
    for (const name of parts.length > 0 ? parts : PART_NAMES) {
      console.error(`measuring ${name}…`);
      rows.push(...(await PARTS[name](options)));
    }
    console.log(`${speedTable(rows)}\n\nNode ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  });

try {
  await bench.parseAsync();
} catch (error) {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 2;
} finally {
  await closeTargets();
}
