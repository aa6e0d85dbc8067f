// Prints the table of docs/prediction-accuracy.md: the engine's growth of used_memory against each real server's.
import { PROFILE_NAMES } from "../../../reference/index.ts";
import { type Command, repeat } from "../../core/index.ts";
import { infoFields } from "../../core/info.ts";
import type { Target } from "../../core/target.ts";
import { withConnection } from "../../servers/connection.ts";
import { closeTargets, openTargets } from "../../servers/index.ts";

const ELEMENTS_IN_ALL = 20_000;
/** Long enough for a closed client to be freed and for the table of keys to finish moving. */
const SETTLE_MS = 300;

const text = (index: number): string => `element:${String(index).padStart(8, "0")}`;

const KINDS: Readonly<Record<string, (key: string, index: number) => Command>> = {
  hash: (key, index) => ["HSET", key, text(index), text(index)],
  list: (key, index) => ["RPUSH", key, text(index)],
  set: (key, index) => ["SADD", key, text(index)],
  "set of integers": (key, index) => ["SADD", key, index],
  "sorted set": (key, index) => ["ZADD", key, index, text(index)],
  stream: (key, index) => ["XADD", key, `${index + 1}-0`, "field", text(index)],
};

const SHAPES = Object.entries(KINDS).flatMap(([kind, add]) =>
  [5, 100, 1000, 10_000].map((size) => ({ name: `${kind} of ${size.toLocaleString("en-US")}`, add, size })),
);

async function weigh(target: Target): Promise<number[]> {
  const server = await target.start();
  const observer = await server.connect();
  // A writer that stayed would count too, with buffers that grow and shrink.
  const send = (commands: readonly Command[]): Promise<unknown> =>
    withConnection(server.connect(), (writer) => writer.pipeline(commands));
  const usedBytes = async (): Promise<number> => {
    await server.wait(SETTLE_MS);
    return Number(infoFields(await observer.call(["INFO", "memory"])).get("used_memory"));
  };
  const growth: number[] = [];
  for (const { add, size } of SHAPES) {
    // The first use of a command allocates its latency histogram.
    await send([add("warm-up", 0), ["INFO"], ["FLUSHALL"]]);
    const emptyBytes = await usedBytes();
    await send([...repeat(ELEMENTS_IN_ALL, (index) => add(`key:${Math.floor(index / size)}`, index % size))]);
    growth.push((await usedBytes()) - emptyBytes);
  }
  await server.stop();
  return growth;
}

async function errors(version: string): Promise<string[]> {
  const [real = [], model = []] = await Promise.all(
    (await openTargets([version.replace(/^\d/, "redis:$&"), "reference"])).map(weigh),
  );
  const format = new Intl.NumberFormat("en-US", { style: "percent", signDisplay: "exceptZero" });
  return real.map((bytes, index) => format.format((model[index] ?? 0) / bytes - 1));
}

const columns = await Promise.all(PROFILE_NAMES.map(errors)).finally(closeTargets);
for (const [index, { name }] of SHAPES.entries()) {
  console.log(`| ${[name, ...columns.map((column) => column[index])].join(" | ")} |`);
}
