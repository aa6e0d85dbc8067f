import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { isUnknownCommand } from "../../../core/features.ts";
import { LOOPBACK } from "../../../servers/connection.ts";
import { eventually } from "../../../servers/deadline.ts";
import { localHost } from "../../../servers/local-host.ts";
import { installFromCondaForge, type Release } from "../../../servers/release.ts";
import { REPLICA_PORT, type ServerFault } from "./faults.ts";

const run = promisify(execFile);
const LINE_LIMIT_MS = 60_000;

/** Runs a line in bash, where `redis-cli` is the release's own client, and talks to this server. */
type Shell = (line: string) => Promise<string>;

async function withServer<T>(
  release: Release,
  args: string,
  use: (shell: Shell, port: string) => Promise<T>,
): Promise<T> {
  const program = await installFromCondaForge(release);
  const slot = await localHost(program).reserve();
  const port = String(slot.port);
  // Before 7.0 DEBUG is always on, and the setting is refused.
  const own = release.version === "6.2" ? args.replace("--enable-debug-command yes", "") : args;
  const words = ["--port", port, "--bind", LOOPBACK, "--save", "", ...own.split(" ").filter(Boolean)];
  const server = slot.spawn(words);
  const env = { ...process.env, CLIENT: join(dirname(program), `${release.product}-cli`) };
  const client = `redis-cli() { "$CLIENT" -h ${LOOPBACK} -p ${port} --no-raw "$@"; }`;
  const shell: Shell = async (line) =>
    (await run("bash", ["-c", `${client}\n${line}`], { env, timeout: LINE_LIMIT_MS })).stdout.trim();
  try {
    const isOurs = async (): Promise<boolean> =>
      (await shell("redis-cli INFO server").catch(() => "")).includes(`process_id:${server.pid}\r`);
    if (!(await eventually(isOurs))) throw new Error(`${program} ${args} did not start`);
    return await use(shell, port);
  } finally {
    await server.kill(0);
    await slot.release();
  }
}

/** Such as `redis:7.4.7`. */
export async function nameOf(release: Release): Promise<string> {
  const { stdout } = await run(await installFromCondaForge(release), ["--version"]);
  return `${release.product}:${/ v=(\S+)/.exec(stdout)?.[1]}`;
}

async function withReplica<T>(
  release: Release,
  primary: Shell,
  port: string,
  use: (shell: Shell) => Promise<T>,
): Promise<T> {
  await primary("redis-cli CONFIG SET repl-diskless-sync-delay 0");
  return withServer(release, `--replicaof ${LOOPBACK} ${port}`, async (replica) => {
    // Only a write shows that the stream has begun.
    const isFollowing = async (): Promise<boolean> => {
      await primary("redis-cli SET linked yes");
      return (await replica("redis-cli GET linked")) === '"yes"';
    };
    const isEmpty = async (): Promise<boolean> => (await replica("redis-cli DBSIZE")) === "(integer) 0";
    if (!(await eventually(isFollowing))) throw new Error("the replica does not follow");
    await primary("redis-cli DEL linked");
    if (!(await eventually(isEmpty))) throw new Error("the replica does not follow");
    const option = ` -p ${REPLICA_PORT}`;
    return use((line) => (line.includes(option) ? replica(line.replace(option, "")) : primary(line)));
  });
}

/** The output of the script's last line, or null if the release lacks one of its commands. */
export function reproduce(
  { server, hasReplica, script, wanted }: ServerFault,
  release: Release,
): Promise<string | null> {
  const question = script.at(-1)?.replace(` -p ${REPLICA_PORT}`, "");
  async function play(shell: Shell): Promise<string | null> {
    let output = "";
    for (const [at, line] of script.entries()) {
      output = await shell(line);
      if (isUnknownCommand(output)) return null;
      const isAskedBefore = at < script.length - 1 && line === question;
      if (output.includes("(error)") || (isAskedBefore && output !== wanted))
        throw new Error(`the set-up failed on ${await nameOf(release)}: ${line} gave ${output}`);
    }
    return output;
  }
  return withServer(release, server, (shell, port) =>
    hasReplica ? withReplica(release, shell, port, play) : play(shell),
  );
}
