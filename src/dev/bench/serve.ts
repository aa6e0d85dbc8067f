import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { infoFields } from "../../core/info.ts";
import { LOOPBACK, SocketConnection } from "../../servers/connection.ts";
import { startEngineProcess } from "../../servers/engine-process.ts";
import { programOf, startLocalServer } from "./local-server.ts";
import { interleave, type Row, speedRow, timeRow } from "./row.ts";

const ROUNDS = 5;
const KEYS = 100_000;
const CLIENTS = 16;
const COMMANDS = {
  "SET with EX": ["SET", "key:__rand_int__", "some value", "EX", "600"],
  GET: ["GET", "key:__rand_int__"],
};
const LOADS = [
  { pipeline: 32, requests: 1_000_000 },
  { pipeline: 1, requests: 100_000 },
];

type Load = (typeof LOADS)[number];

const run = promisify(execFile);

/** What the server's process has used so far, in the kernel and in all its threads. */
async function cpuSeconds(port: number): Promise<number> {
  const connection = await SocketConnection.open({ host: LOOPBACK, port });
  const fields = infoFields(await connection.call(["INFO", "cpu"]));
  connection.close();
  return Number(fields.get("used_cpu_user")) + Number(fields.get("used_cpu_sys"));
}

/** Each round gives a rate, and leaves its cost to be taken afterwards. */
function roundsOn(port: number, generator: string, { pipeline, requests }: Load, command: string[]) {
  const options = { h: LOOPBACK, p: port, c: CLIENTS, r: KEYS, P: pipeline, n: requests };
  const args = Object.entries(options).flatMap(([name, value]) => [`-${name}`, `${value}`]);
  const costsNs: number[] = [];
  return {
    async rate(): Promise<number> {
      const before = await cpuSeconds(port);
      const { stdout } = await run(generator, [...args, "--csv", ...command]);
      costsNs.push((((await cpuSeconds(port)) - before) * 1e9) / requests);
      return Number(Papa.parse<{ rps: string }>(stdout, { header: true }).data[0]?.rps);
    },
    takeCostNs: (): number => Number(costsNs.shift()),
  };
}

/** The load generator is often what limits a rate, so the servers' own cost stands beside each. */
export async function benchServe({ redisServer }: { readonly redisServer?: string }): Promise<Row[]> {
  const program = redisServer ?? (await programOf("redis:7.2"));
  const generator = join(dirname(program), "redis-benchmark");
  const name = `Redis ${/ v=(\S+)/.exec((await run(program, ["--version"])).stdout)?.[1]}`;
  const redis = await startLocalServer(program);
  const engine = await startEngineProcess({ clock: "real" });
  const rows: Row[] = [];
  for (const load of LOADS) {
    for (const [title, command] of Object.entries(COMMANDS)) {
      const ours = roundsOn(engine.port, generator, load, command);
      const theirs = roundsOn(redis.port, generator, load, command);
      const work = `server, ${title}, pipeline ${load.pipeline}`;
      rows.push(speedRow(work, name, await interleave(ROUNDS, ours.rate, theirs.rate)));
      const costs = await interleave(ROUNDS, ours.takeCostNs, theirs.takeCostNs);
      rows.push(timeRow(`${work}, CPU time for each request`, name, costs));
    }
  }
  await engine.stop();
  return rows;
}
