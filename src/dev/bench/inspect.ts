import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { eventually } from "../../servers/deadline.ts";
import { compiled } from "./compiled.ts";
import { programOf, startLocalServer } from "./local-server.ts";
import { interleave, type Row, speedRow } from "./row.ts";
import { inScratchFolder } from "./scratch.ts";

const [KEYS, KEYS_A_SCRIPT] = [5_000_000, 100_000];
const ROUNDS = 3;
/** Of each ten keys, five are sessions with up to 30 days left, two are hashes, one is a counter, and two expire together. */
const FILL = `for i = tonumber(ARGV[1]), tonumber(ARGV[2]) do
  local kind = i % 10
  if kind < 5 then redis.call('SET', 'session:' .. i, redis.sha1hex(i), 'EX', 60 + math.random(2592000))
  elseif kind < 7 then redis.call('HSET', 'user:' .. i, 'name', 'user ' .. i, 'visits', i)
  elseif kind < 8 then redis.call('INCRBY', 'count:' .. i, i)
  else redis.call('SET', 'report:' .. i, string.rep('x', 100), 'PXAT', ARGV[3]) end
end`;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

async function makeSnapshot(program: string, dir: string): Promise<void> {
  const { connection, info, stop } = await startLocalServer(program, { dir });
  const stormMs = Date.now() + 7_200_000;
  for (let first = 0; first < KEYS; first += KEYS_A_SCRIPT)
    await connection.call(["EVAL", FILL, 0, first, first + KEYS_A_SCRIPT - 1, stormMs]);
  await connection.call(["BGSAVE"]);
  await eventually(async () => (await info("rdb_bgsave_in_progress")) === 0, 300_000);
  await stop();
}

async function keysASecond(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return (1000 * KEYS) / (performance.now() - startMs);
}

/** Both as whole programs, from their start until the answer or the first reply. */
export function benchInspect(): Promise<Row[]> {
  return inScratchFolder(async (dir) => {
    const program = await programOf("redis:7.2");
    await makeSnapshot(program, dir);
    let peakKb = 0;
    const inspect = async (): Promise<void> => {
      const args = [
        "--import",
        REPORT_PEAK,
        compiled("src/cli/main.js"),
        "inspect",
        join(dir, "dump.rdb"),
        "--out",
        dir,
      ];
      const { stderr } = await promisify(execFile)(process.execPath, args);
      peakKb = Math.max(peakKb, Number(/peak (\d+)/.exec(stderr)?.[1]));
    };
    const load = async (): Promise<number> => {
      const starting = startLocalServer(program, { dir });
      return keysASecond(() => starting).finally(async () => (await starting).stop());
    };
    const pair = await interleave(ROUNDS, () => keysASecond(inspect), load);
    return [
      speedRow("`inspect`, a snapshot of 5 million keys", "Redis 7.2 loading it", pair),
      {
        work: "its peak process memory",
        keyfall: `${Math.round((peakKb * 1024) / 1e6)} MB`,
        comparedWith: "",
        result: "",
      },
    ];
  });
}
