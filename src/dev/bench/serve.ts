import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { LOOPBACK } from "../../servers/connection.ts";
import { startEngineProcess } from "../../servers/engine-process.ts";
import { programOf, startLocalServer } from "./local-server.ts";
import { interleave, type Row, speedRow } from "./row.ts";

const ROUNDS = 5;
const KEYS = 100_000;
const CLIENTS = 16;
const COMMANDS = {
  "SET with EX": ["SET", "key:__rand_int__", "some value", "EX", "600"],
  GET: ["GET", "key:__rand_int__"],
};
const LOADS = [
  { pipeline: 32, requests: 400_000 },
  { pipeline: 1, requests: 40_000 },
];

const run = promisify(execFile);

export async function benchServe({ redisServer }: { readonly redisServer?: string }): Promise<Row[]> {
  const program = redisServer ?? (await programOf("redis:7.2"));
  const version = / v=(\S+)/.exec((await run(program, ["--version"])).stdout)?.[1];
  const { port: redisPort } = await startLocalServer(program);
  const engine = await startEngineProcess({ clock: "real" });
  const rows: Row[] = [];
  for (const { pipeline, requests } of LOADS) {
    for (const [name, command] of Object.entries(COMMANDS)) {
      const rate = async (port: number): Promise<number> => {
        const options = [
          "-h",
          LOOPBACK,
          "-p",
          port,
          "-c",
          CLIENTS,
          "-r",
          KEYS,
          "-P",
          pipeline,
          "-n",
          requests,
        ];
        const args = [...options.map(String), "--csv", ...command];
        const { stdout } = await run(join(dirname(program), "redis-benchmark"), args);
        return Number(Papa.parse<{ rps: string }>(stdout, { header: true }).data[0]?.rps);
      };
      const pair = await interleave(
        ROUNDS,
        () => rate(engine.port),
        () => rate(redisPort),
      );
      rows.push(speedRow(`server, ${name}, pipeline ${pipeline}`, `Redis ${version}`, pair));
    }
  }
  await engine.stop();
  return rows;
}
