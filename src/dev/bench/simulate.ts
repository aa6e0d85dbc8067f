import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chunk } from "simple-statistics";
import type { Command, Reply } from "../../core/index.ts";
import { evenSample } from "../../operations/simulate/key-sample.ts";
import { Application } from "../../operations/simulate/replay/application.ts";
import type { Part, Step } from "../../operations/simulate/script.ts";
import { redisSettings, type Setting } from "../../operations/simulate/setting.ts";
import { stepsOfRows } from "../../operations/simulate/steps-of-rows.ts";
import type { Batch } from "../../operations/simulate/trace/batch.ts";
import { openTrace } from "../../operations/simulate/trace/lines.ts";
import { readTrace } from "../../operations/simulate/trace/read-trace.ts";
import { LOOPBACK } from "../../servers/connection.ts";
import { compiled } from "./compiled.ts";
import { BENCHED, programOf, startLocalServer } from "./local-server.ts";
import { interleave, type Row, speedRow } from "./row.ts";
import { inScratchFolder } from "./scratch.ts";
import { zipfTrace } from "./zipf-trace.ts";

const WORKLOAD = {
  requests: 5_000_000,
  seconds: 600,
  keys: 100_000,
  exponent: 1,
  readShare: 0.9,
  medianValueBytes: 200,
  ttlSeconds: [60, 300, 3600, 0],
  seed: 1,
};
const SETTING: Setting = { maxmemory: 16 * 2 ** 20, policy: "allkeys-lru", samples: 5, jitter: 0 };
const PIPELINE = 100;
const REPLAYED_BATCHES = 30;
const ROUNDS = 3;

/** From opening the file to the result, with the workers' start and exact LRU. Redis gets the trace's start. */
export async function benchSimulate(): Promise<Row[]> {
  const program = await programOf(BENCHED[0] as string);
  return inScratchFolder(async (folder) => {
    const path = join(folder, "trace.csv");
    await writeFile(path, [...zipfTrace(WORKLOAD)].join(""));
    const parts = await firstSteps(path);
    const [requests, stream] = [parts.flat().length, await commandStream(program, parts)];
    const pair = await interleave(
      ROUNDS,
      () => simulateRate(path),
      async () => (1000 * requests) / (await serverMs(program, stream)),
    );
    return [
      speedRow("`simulate`, one setting, reading the file included", "Redis 7.2 on the same requests", pair),
    ];
  });
}

async function firstSteps(path: string): Promise<Step[][]> {
  const parts: Step[][] = [];
  const emit = (part: Part): void => {
    if (parts.length < REPLAYED_BATCHES) parts.push(stepsOfRows(part as Batch));
  };
  await readTrace(openTrace(path), path, { profile: "7.2", sample: evenSample(1), emit });
  return parts;
}

async function simulateRate(path: string): Promise<number> {
  const { simulate }: typeof import("../../operations/simulate/simulate.ts") = await import(
    pathToFileURL(compiled("src/operations/simulate/simulate.js")).href
  );
  const startMs = performance.now();
  const { maxmemory, policy } = SETTING;
  const { trace } = await simulate({
    open: () => openTrace(path),
    name: path,
    maxmemory: [maxmemory],
    policy: [policy],
    seed: 1,
  });
  return (1000 * trace.requests) / (performance.now() - startMs);
}

/** The requests as they go over the wire, with the refills that Redis's own misses call for. */
async function commandStream(program: string, parts: readonly Step[][]): Promise<Buffer> {
  const { connection, stop } = await startLocalServer(program, redisSettings(SETTING));
  const application = new Application([], SETTING.jitter, 1);
  const sent: Buffer[] = [];
  const send = (commands: readonly Command[]): Promise<Reply[]> => {
    for (const command of commands) sent.push(encoded(command));
    return commands.length > 0 ? connection.pipeline(commands) : Promise.resolve([]);
  };
  for (const steps of chunk(parts.flat(), PIPELINE)) {
    const replies = await send(steps.map((step) => application.commandOf(step, 0) as Command));
    await send(
      steps.flatMap((step, at) =>
        step.role === "hit" ? application.after(step, replies[at] !== null, 0) : [],
      ),
    );
  }
  await stop();
  return Buffer.concat([...sent, encoded(["QUIT"])]);
}

const encoded = (command: Command): Buffer =>
  Buffer.concat([
    Buffer.from(`*${command.length}\r\n`),
    ...command.flatMap((word) => {
      const bytes = Buffer.isBuffer(word) ? word : Buffer.from(`${word}`);
      return [Buffer.from(`$${bytes.length}\r\n`), bytes, Buffer.from("\r\n")];
    }),
  ]);

/** The client only copies bytes, so that the server sets the pace. */
async function serverMs(program: string, stream: Buffer): Promise<number> {
  const { port, stop } = await startLocalServer(program, redisSettings(SETTING));
  const socket = connect(port, LOOPBACK).resume();
  await once(socket, "connect");
  const startMs = performance.now();
  socket.write(stream);
  await once(socket, "end");
  const tookMs = performance.now() - startMs;
  await stop();
  return tookMs;
}
