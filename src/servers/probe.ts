import { type Capabilities, type Lack, PROBED_FIELDS, PROBED_SETTINGS } from "../core/capabilities.ts";
import { isClusterRefusal } from "../core/cluster.ts";
import { infoFields, timeIn } from "../core/info.ts";
import { isErrorReply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { type Connection, ConnectionLost, Unsupported } from "../core/target.ts";
import { HOUR_MS } from "../core/units.ts";
import { withConnection } from "./connection.ts";

export interface Build {
  readonly product: string;
  readonly version: string;
}

export type Connect = () => Promise<Connection>;

/** Changes what the connections to a server send or see. */
export type Adapter = (connect: Connect) => Connect;

/** Products that also report a `redis_version`, the one they imitate, come first. */
const PRODUCTS = ["valkey", "dragonfly", "garnet", "kvrocks", "redis"];

/** Some servers drop the connection after an error, so each question gets its own. */
async function answerOrFailure<T>(
  connect: Connect,
  question: (connection: Connection) => Promise<T>,
): Promise<T | ConnectionLost | Unsupported> {
  try {
    return await withConnection(connect(), question);
  } catch (error) {
    if (error instanceof ConnectionLost || error instanceof Unsupported) return error;
    throw error;
  }
}

/** Undefined if the server hangs up, or keyfall may not ask. */
export async function ask<T>(
  connect: Connect,
  question: (connection: Connection) => Promise<T>,
): Promise<T | undefined> {
  const answer = await answerOrFailure(connect, question);
  return answer instanceof Error ? undefined : answer;
}

export async function readInfo(connect: Connect): Promise<Map<string, string>> {
  return infoFields((await ask(connect, (connection) => connection.call(["INFO"]))) ?? null);
}

/** Empty if the server does not show them. */
export async function readSettings(connect: Connect): Promise<Map<string, string>> {
  const reply = await ask(connect, (connection) => connection.call(["CONFIG", "GET", "*"]));
  const words = Array.isArray(reply) ? reply.map(String) : [];
  return new Map(words.flatMap((word, at) => (at % 2 === 0 ? [[word, words[at + 1] ?? ""]] : [])));
}

export function buildOf(info: ReadonlyMap<string, string>): Build {
  const product = PRODUCTS.find((name) => info.has(`${name}_version`)) ?? "unknown";
  return { product, version: info.get(`${product}_version`) ?? "unknown" };
}

const accepts = async (connection: Connection, ...command: Command): Promise<boolean> =>
  !isErrorReply(await connection.call(command));

const DELAYED_ACK_MS = 20;

/** A server has these unless its answer shows otherwise. */
const PRESUMED: readonly string[] = ["unclustered", "nodelay"];

type Probe = (connection: Connection) => Promise<boolean>;

/** Sets it to what it is. Undefined if the server does not show it. */
async function takesSetting(connection: Connection, name: string): Promise<boolean | undefined> {
  const reply = await connection.call(["CONFIG", "GET", name]);
  if (isErrorReply(reply)) return false;
  const value = Array.isArray(reply) ? reply[1] : undefined;
  return typeof value === "string" ? accepts(connection, "CONFIG", "SET", name, value) : undefined;
}

type Answer = boolean | undefined | ConnectionLost | Unsupported;

async function settingAnswers(connect: Connect): Promise<[Lack, Answer][]> {
  const answers: [Lack, Answer][] = [];
  for (const name of PROBED_SETTINGS) {
    const answer = await answerOrFailure(connect, (connection) => takesSetting(connection, name));
    // A server that hangs on CONFIG would do so for each setting.
    if (answer instanceof ConnectionLost && answer.message.startsWith("no reply"))
      return [["config", answer]];
    answers.push([`setting ${name}`, answer]);
  }
  // Scenarios count from zero, so a user who may not reset the statistics is as one who may set nothing.
  const reset = await answerOrFailure(connect, async (connection) => {
    await connection.call(["CONFIG", "RESETSTAT"]);
    return true;
  });
  if (reset !== true) return [["config", reset]];
  const given = answers.map(([, answer]) => answer).filter((answer) => answer !== undefined);
  return given.length > 0 && !given.includes(true) ? [["config", given[0]]] : answers;
}

const PROBES: Partial<Record<Lack, Probe>> = {
  debug: (connection) => accepts(connection, "DEBUG", "SET-ACTIVE-EXPIRE", 1),
  async databases(connection) {
    // Some servers take SELECT and stay where they are.
    if (!(await accepts(connection, "SELECT", 15))) return false;
    const [, , elsewhere] = await connection.pipeline([
      ["SET", "keyfall:probe", "v"],
      ["SELECT", 0],
      ["GET", "keyfall:probe"],
      ["SELECT", 15],
      ["DEL", "keyfall:probe"],
    ]);
    return elsewhere === null;
  },
  async unclustered(connection) {
    const reply = await connection.call(["MGET", "keyfall:probe", "keyfall:other-slot"]);
    return !(isErrorReply(reply) && isClusterRefusal(reply.error));
  },
  async nodelay(connection) {
    // Without TCP_NODELAY, a server holds each further reply until the first is acknowledged, which takes 40 ms.
    const msOf = async (...commands: Command[]): Promise<number> => {
      const startMs = performance.now();
      await connection.pipeline(commands);
      return performance.now() - startMs;
    };
    // A new connection acknowledges at once.
    for (let round = 0; round < 3; round++) await msOf(["PING"]);
    for (let round = 0; round < 5; round++) {
      const aloneMs = await msOf(["PING"]);
      if ((await msOf(["PING"], ["PING"])) - aloneMs < DELAYED_ACK_MS) return true;
    }
    return false;
  },
  async errors(connection) {
    await connection.call(["EXPIRE", "keyfall:probe", "soon"]);
    await connection.call(["PING"]);
    return true;
  },
  async info(connection) {
    // Some mocks answer INFO with a fixed text.
    const before = await connection.call(["INFO"]);
    await connection.call(["GET", "keyfall:probe"]);
    const after = await connection.call(["INFO"]);
    return before !== after && infoFields(after).size > 0;
  },
  async time(connection) {
    // Some mocks make up the microseconds.
    const startMs = timeIn(await connection.call(["TIME"]));
    if (startMs === undefined) return false;
    const deadlineMs = startMs + HOUR_MS;
    const [, , leftMs, end = null] = await connection.pipeline([
      ["SET", "keyfall:probe", "v"],
      ["PEXPIREAT", "keyfall:probe", deadlineMs],
      ["PTTL", "keyfall:probe"],
      ["TIME"],
      ["DEL", "keyfall:probe"],
    ]);
    if (typeof leftMs !== "number" || leftMs < 0) return true;
    const nowMs = deadlineMs - leftMs;
    return startMs - 1 <= nowMs && nowMs <= (timeIn(end) ?? 0) + 1;
  },
  async pubsub(connection) {
    await connection.subscribe("keyfall:probe", () => {});
    return true;
  },
};

/** What a server lacks or keeps from keyfall, as far as commands can reveal it. */
export async function probeCapabilities(connect: Connect): Promise<Capabilities> {
  const answers = await settingAnswers(connect);
  for (const [lack, probe] of Object.entries(PROBES)) {
    const answer = await answerOrFailure(connect, probe as Probe);
    // To lack `errors` is a fault, and a question that was not allowed shows none.
    const isTelling =
      lack === "errors" ? answer instanceof ConnectionLost : !PRESUMED.includes(lack) || answer === false;
    if (isTelling) answers.push([lack as Lack, answer]);
  }
  const lacks = answers.filter(([, answer]) => answer !== true).map(([lack]) => lack);
  const info = lacks.includes("info") ? undefined : await readInfo(connect);
  for (const field of PROBED_FIELDS) if (info?.has(field) === false) lacks.push(`field ${field}`);
  const reasons = answers.flatMap(([lack, answer]) =>
    answer instanceof Unsupported ? [[lack, answer.message]] : [],
  );
  return { lacks, withheld: Object.fromEntries(reasons) };
}

/** For a server that keyfall starts, which withholds nothing. */
export const probeLacks = async (connect: Connect): Promise<readonly Lack[]> =>
  (await probeCapabilities(connect)).lacks;
