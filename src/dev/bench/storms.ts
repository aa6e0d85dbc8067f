import { join } from "node:path";
import { Argument, Command, Option } from "@commander-js/extra-typings";
import { inspect } from "../../cli/inspect.ts";
import { markdownTable } from "../../conformance/report/markdown.ts";
import { durationText } from "../../core/units.ts";
import { LOOPBACK, SocketConnection } from "../../servers/connection.ts";
import { realClock } from "../../servers/deadline.ts";
import { BENCHED, programOf, startLocalServer } from "./local-server.ts";
import { inScratchFolder } from "./scratch.ts";

interface Storm {
  readonly about: string;
  readonly keys: number;
  /** The arguments of a Lua call that writes `key`. */
  readonly write: string;
  /** Keys beside the storm, which have a day to live. */
  readonly others: number;
  readonly sendsEvents: boolean;
}

const SMALL = "'SET', key, 'v'";
const FIELDS = Array.from({ length: 20 }, (_, field) => `'f${field}', 'v'`).join(", ");
/** The forecast's costs were fitted to the shop of `pnpm bench forecast`, and to none of these. */
const STORMS = {
  million: { about: "1,000,000 small keys", keys: 1_000_000, write: SMALL, others: 0, sendsEvents: false },
  texts: {
    about: "400,000 texts of 1 kB, with a listener",
    keys: 400_000,
    write: "'SET', key, string.rep('v', 1000)",
    others: 0,
    sendsEvents: true,
  },
  hashes: {
    about: "300,000 hashes",
    keys: 300_000,
    write: `'HSET', key, ${FIELDS}`,
    others: 0,
    sendsEvents: false,
  },
  mixed: {
    about: "800,000 among 50,000 others, with a listener",
    keys: 800_000,
    write: SMALL,
    others: 50_000,
    sendsEvents: true,
  },
  few: { about: "20,000 among 5,000 others", keys: 20_000, write: SMALL, others: 5000, sendsEvents: false },
} satisfies Record<string, Storm>;
const NAMES = Object.keys(STORMS) as (keyof typeof STORMS)[];
const [LEAD_MS, POLL_MS, DAY_MS] = [8000, 50, 86_400_000];

const fill = (prefix: string, keys: number, write: string, deadline: string): string =>
  `for id = 1, ${keys} do local key = '${prefix}:' .. id redis.call(${write}) redis.call('PEXPIREAT', key, ${deadline}) end`;

async function rowOf(release: string, storm: Storm, dir: string): Promise<string[]> {
  const { about, keys, write, others, sendsEvents } = storm;
  const settings = { dir, "notify-keyspace-events": sendsEvents ? "Ex" : "" };
  const { connection, port, stop } = await startLocalServer(await programOf(release), settings);
  const listener = await SocketConnection.open({ host: LOOPBACK, port });
  await listener.subscribe("__keyevent@0__:expired", () => {});
  const atMs = Date.now() + LEAD_MS;
  await connection.call(["EVAL", fill("other", others, SMALL, `${atMs + DAY_MS} + 1000 * id`), 0]);
  await connection.call(["EVAL", fill("report", keys, write, `${atMs}`), 0]);
  await connection.call(["SAVE"]);
  const nowMs = Date.now();
  if (nowMs > atMs) throw new Error("the keys came due before the measuring began; the machine is too busy");
  while (Number(await connection.call(["DBSIZE"])) > others) await realClock.wait(POLL_MS);
  const drainMs = Date.now() - atMs;
  listener.close();
  await stop();
  const { storms } = await inspect([join(dir, "dump.rdb")], { sendsEvents }, { nowMs });
  const { drainMs: predictedMs = Number.NaN, drainErrorMs = 0 } = storms[0]?.forecast ?? {};
  const forecast = `${durationText(predictedMs)} ±${durationText(drainErrorMs)}`;
  return [
    release,
    about,
    durationText(drainMs),
    forecast,
    Math.abs(drainMs - predictedMs) <= drainErrorMs ? "yes" : "no",
  ];
}

export const stormsCommand = new Command("storms")
  .description("score inspect's time to drain, and its stated error, on storms that it was not fitted to")
  .addArgument(new Argument("[storms...]", "default: all").choices(NAMES))
  .addOption(new Option("--release <name>").choices(BENCHED).default(BENCHED[0] as string))
  .action(async (given, { release }) => {
    const rows: string[][] = [];
    for (const name of given.length > 0 ? given : NAMES)
      rows.push(await inScratchFolder((dir) => rowOf(release, STORMS[name], dir)));
    console.log(markdownTable(["server", "storm", "time to drain", "forecast", "within it"], rows));
  });
