import { join } from "node:path";
import { Argument, Command } from "@commander-js/extra-typings";
import { mean, median } from "simple-statistics";
import { inspect } from "../../cli/inspect.ts";
import { markdownTable } from "../../conformance/report/markdown.ts";
import type { Command as RedisCommand } from "../../core/session.ts";
import { durationText } from "../../core/units.ts";
import type { Inspection } from "../../operations/inspect/inspection.ts";
import { LOOPBACK, SocketConnection } from "../../servers/connection.ts";
import { realClock } from "../../servers/deadline.ts";
import { BENCHED, type LocalServer, programOf, startLocalServer } from "./local-server.ts";
import { inScratchFolder } from "./scratch.ts";
import { runShop, sendAll, stockShop } from "./shop.ts";

/**
 * Beside the shop's other deadlines, the first batch is found at the cursor's pace. Chance decides where each cycle
 * stops, so its figures are the mean of several servers. The second goes as fast as the cycle may run.
 */
const BATCHES = [
  { keys: 12_000, servers: 12 },
  { keys: 200_000, servers: 1 },
];
const [LEAD_MS, TIMERS, TIMER_SPAN_MS, POLL_MS, SETTLE_MS] = [35_000, 3000, 30_000, 50, 3000];

const error = new Intl.NumberFormat("en-US", {
  style: "percent",
  signDisplay: "exceptZero",
  maximumFractionDigits: 1,
});
const compared = (predictedMs = Number.NaN, measuredMs: number): string =>
  `${durationText(measuredMs)}, ${error.format(predictedMs / measuredMs - 1)}`;

interface Surveyed {
  readonly inspection: Inspection;
  /** The cells on keys and memory. It empties the server, since scripts, statistics and buffers are in `used_memory` too. */
  lastCells(): Promise<string[]>;
}

async function survey({ connection, info, port }: LocalServer, dir: string): Promise<Surveyed> {
  const live = await inspect([`redis://${LOOPBACK}:${port}`], {});
  const [keys, , usedBytes] = [
    Number(await connection.call(["DBSIZE"])),
    await connection.call(["SAVE"]),
    await info("used_memory"),
  ];
  const inspection = await inspect([join(dir, "dump.rdb")], {});
  return {
    inspection,
    async lastCells() {
      await connection.call(["FLUSHALL", "SYNC"]);
      // By then the listener's buffers have gone too.
      await realClock.wait(SETTLE_MS);
      const keyBytes = usedBytes - (await info("used_memory"));
      const memory = [inspection, live].map(({ total }) => error.format(total.bytes / keyBytes - 1));
      return [`${inspection.total.keys - keys}`, ...memory];
    },
  };
}

/** The times at which the events of `count` keys of a prefix arrive, by the keys' numbers. */
async function eventTimes(
  { port, connection }: LocalServer,
  prefix: string,
  count: number,
): Promise<Map<number, number>> {
  const times = new Map<number, number>();
  const listener = await SocketConnection.open({ host: LOOPBACK, port });
  await listener.subscribe("__keyevent@0__:expired", (_channel, key) => {
    if (key.startsWith(prefix)) times.set(Number(key.slice(prefix.length)), Date.now());
  });
  while (times.size < count) await Promise.all([connection.call(["PING"]), realClock.wait(POLL_MS)]);
  listener.close();
  return times;
}

async function onShop<Result>(
  release: string,
  batchKeys: number,
  measure: (server: LocalServer, atMs: number, look: () => Promise<Surveyed>) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder(async (dir) => {
    const server = await startLocalServer(await programOf(release), { dir, "notify-keyspace-events": "Ex" });
    const atMs = Date.now() + LEAD_MS;
    await stockShop(server.connection, { keys: batchKeys, atMs });
    await runShop(server.connection, 1, 1, 4000);
    const look = async (): Promise<Surveyed> => {
      const surveyed = await survey(server, dir);
      if (Date.now() > atMs)
        throw new Error("the keys came due before the measuring began; the machine is too busy");
      return surveyed;
    };
    return measure(server, atMs, look).finally(server.stop);
  });
}

async function stormRow(release: string, { keys, servers }: (typeof BATCHES)[number]): Promise<string[]> {
  const runs = await Promise.all(
    Array.from({ length: servers }, (_, index) =>
      onShop(release, keys, async (server, atMs, look) => {
        const surveyed = index === 0 ? await look() : undefined;
        const lateMs = [...(await eventTimes(server, "report:", keys)).values()].map(
          (timeMs) => timeMs - atMs,
        );
        const forecast = surveyed?.inspection.storms.find((storm) => storm.atMs === atMs)?.forecast;
        return {
          cells: (await surveyed?.lastCells()) ?? [],
          forecast,
          drainMs: lateMs.at(-1) as number,
          medianMs: median(lateMs),
        };
      }),
    ),
  );
  const times = (["drainMs", "medianMs"] as const).map((name) =>
    compared(runs[0]?.forecast?.[name], mean(runs.map((run) => run[name]))),
  );
  return [release, `a storm of ${keys.toLocaleString("en-US")}`, ...(runs[0]?.cells ?? []), ...times];
}

/** Every other key is given a day to live, so that the keys that expire in the next minutes are the ones that are watched. */
const timersRow = (release: string): Promise<string[]> =>
  onShop(release, 0, async (server, atMs, look) => {
    const { connection } = server;
    const names = (await connection.call(["KEYS", "*:*"])) as string[];
    const deadlineOf = (id: number): number => atMs + (id * TIMER_SPAN_MS) / TIMERS;
    await sendAll(connection, [
      ...names.map((name, index): RedisCommand => ["EXPIRE", name, 86_400 + index]),
      ...Array.from(
        { length: TIMERS },
        (_, id): RedisCommand => ["SET", `timer:${id}`, "due", "PXAT", deadlineOf(id)],
      ),
    ]);
    const { inspection, lastCells } = await look();
    const lateMs = [...(await eventTimes(server, "timer:", TIMERS))].map(
      ([id, timeMs]) => timeMs - deadlineOf(id),
    );
    return [
      release,
      `${TIMERS.toLocaleString("en-US")} timers in 30 s`,
      ...(await lastCells()),
      "",
      compared(inspection.servers[0].ordinary?.medianMs, median(lateMs)),
    ];
  });

export const forecastCommand = new Command("forecast")
  .description("set inspect's answers beside what real servers then do")
  .addArgument(new Argument("[releases...]", "default: all").choices(BENCHED))
  .action(async (given) => {
    const releases = given.length > 0 ? given : BENCHED;
    const rows: string[][] = [];
    for (const release of releases) for (const batch of BATCHES) rows.push(await stormRow(release, batch));
    // These servers are nearly idle for minutes, so they wait side by side.
    const timers: Promise<string[]>[] = [];
    for (const release of releases) {
      timers.push(timersRow(release));
      await realClock.wait(LEAD_MS / 4);
    }
    rows.push(...(await Promise.all(timers)));
    console.log(
      markdownTable(
        ["server", "what expires", "keys", "memory", "memory, live", "time to drain", "median lateness"],
        rows,
      ),
    );
  });
