import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Command } from "@commander-js/extra-typings";
import { wholeNumber } from "../../cli/options.ts";
import { markdownTable } from "../../conformance/report/markdown.ts";
import { figure, percent } from "../../core/index.ts";
import { infoFields } from "../../core/info.ts";
import { sizeText } from "../../core/units.ts";
import { ratioText } from "../../operations/simulate/words.ts";
import { LOOPBACK, SocketConnection } from "../../servers/connection.ts";
import { realClock } from "../../servers/deadline.ts";
import { type Application, jobQueue, pageCache, sessions, together } from "./applications.ts";
import { capturing } from "./capture.ts";
import { compiled } from "./compiled.ts";
import { BENCHED, type LocalServer, programOf, startLocalServer } from "./local-server.ts";
import { inScratchFolder } from "./scratch.ts";

interface Case {
  readonly name: string;
  readonly application: Application;
  readonly options: readonly string[];
}

const CASES: readonly Case[] = [
  { name: "a cache", application: pageCache, options: [] },
  {
    name: "the same, with `--cache 'page:*' --maxmemory 4mb`",
    application: pageCache,
    options: ["--cache", "page:*", "--maxmemory", "4mb"],
  },
  {
    name: "sessions and locks beside it, with `--cache 'page:*'`",
    application: together(pageCache, sessions),
    options: ["--cache", "page:*"],
  },
  { name: "a BullMQ queue that keeps 100 jobs", application: jobQueue(100), options: [] },
  { name: "a BullMQ queue that keeps every job", application: jobQueue(), options: [] },
];
const [WARM_UP_MS, TIMES_THE_CAPTURE] = [20_000, 10];

const readsOn = async ({ info }: LocalServer): Promise<number> =>
  (await info("keyspace_hits")) + (await info("keyspace_misses"));

/** What the server evicts, refuses and holds from now on, for so long. */
async function aftermath({ connection, port, info }: LocalServer, durationMs: number): Promise<string[]> {
  const evicted = new Map<string, number>();
  const listener = await SocketConnection.open({ host: LOOPBACK, port });
  await listener.subscribe("__keyevent@0__:evicted", (_channel, key) => {
    const pattern = key.replace(/\d+/g, "*");
    evicted.set(pattern, (evicted.get(pattern) ?? 0) + 1);
  });
  let peakBytes = 0;
  for (const endMs = realClock.clock() + durationMs; realClock.clock() < endMs; await realClock.wait(500))
    peakBytes = Math.max(peakBytes, await info("used_memory"));
  listener.close();
  const refusals = infoFields(await connection.call(["INFO", "errorstats"])).get("errorstat_OOM");
  const [hits, misses] = [await info("keyspace_hits"), await info("keyspace_misses")];
  return [
    sizeText(peakBytes),
    sizeText(await info("used_memory_rss")),
    ratioText(hits / (hits + misses)),
    [...evicted].map(([pattern, keys]) => `${figure(keys)} of \`${pattern}\``).join(", ") || "0",
    refusals?.replace("count=", "") ?? "0",
  ];
}

async function rowOf(
  { name, application, options }: Case,
  captureMs: number,
  cli: string,
  dir: string,
): Promise<string[]> {
  const program = await programOf(BENCHED[0] as string);
  const server = await startLocalServer(program, { dir, "notify-keyspace-events": "Ee" });
  const stop = new AbortController();
  const running = application(server, stop.signal);
  try {
    await realClock.wait(WARM_UP_MS);
    const capture = join(dir, "capture.txt");
    await server.connection.call(["SAVE"]);
    const readsBefore = await readsOn(server);
    await capturing(server.port, capture, () => realClock.wait(captureMs));
    const capturedReads = (await readsOn(server)) - readsBefore;
    // In a process of its own, so that the applications keep their pace.
    const args = [cli, "simulate", capture, "--snapshot", join(dir, "dump.rdb"), "--out", dir, ...options];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    const conf = (stdout.split("# redis.conf")[1]?.match(/^\w.*/gm) ?? []).map((line) => line.split(" "));
    if (conf.length === 0) return [name, "none", ...Array<string>(8).fill("")];
    for (const setting of conf) await server.connection.call(["CONFIG", "SET", ...setting]);
    await server.connection.call(["CONFIG", "RESETSTAT"]);
    return [
      name,
      `${conf[0]?.[1]}, \`${conf[1]?.[1]}\``,
      (/levels off at (\w[\w.]*) after/.exec(stdout) ?? /memory is at (\S+)/.exec(stdout))?.[1] ?? "",
      /with a hit ratio of (.*)\./.exec(stdout)?.[1] ?? "",
      ...(await aftermath(server, TIMES_THE_CAPTURE * captureMs)),
      percent((await readsOn(server)) / (TIMES_THE_CAPTURE * capturedReads)),
    ];
  } finally {
    stop.abort();
    await running.finally(server.stop);
  }
}

export const adviceCommand = new Command("advice")
  .description(
    "apply simulate's advice to real servers, and run their applications for ten times the capture",
  )
  .option("--seconds <n>", "the length of the capture", wholeNumber(2, 3600), 12)
  .action(async ({ seconds }) => {
    const cli = compiled("src/cli/main.js");
    const rows = await Promise.all(
      CASES.map((each) => inScratchFolder((dir) => rowOf(each, 1000 * seconds, cli, dir))),
    );
    const predicted = ["application", "advice", "predicted level", "predicted hits"];
    console.log(
      markdownTable(
        [...predicted, "peak", "resident", "hits", "evicted", "refused", "traffic, of the capture's"],
        rows,
      ),
    );
  });
