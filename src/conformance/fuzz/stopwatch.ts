import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { type Connection, ConnectionLost, type Server } from "../../core/target.ts";
import { ask } from "../../servers/probe.ts";
import type { Burst } from "./timing.ts";

/** Tells between which times, on the server's clock, the server ran a pipeline. */
export interface Stopwatch {
  /** To be called on an empty server. Gives how far later readings may lag behind its clock. */
  calibrate(): Promise<number>;
  time(commands: readonly Command[]): Promise<Burst & { readonly replies: Reply[] }>;
}

function timeMs(reply: Reply | undefined): number {
  const [seconds, microseconds] = Array.isArray(reply) ? reply.map(Number) : [];
  return Math.floor((seconds ?? Number.NaN) * 1000 + (microseconds ?? Number.NaN) / 1000);
}

/** It leaves out the way to the server and back, so fewer steps are void. */
const serversStopwatch = (connection: Connection): Stopwatch => ({
  calibrate: async () => 0,
  async time(commands) {
    const [start, ...replies] = await connection.pipeline([["TIME"], ...commands, ["TIME"]]);
    const [startMs, endMs] = [timeMs(start), timeMs(replies.pop())];
    if (Number.isNaN(startMs + endMs)) throw new ConnectionLost("TIME was not answered with a time");
    return { startMs, endMs, replies };
  },
});

const LANDMARK_MS = Date.UTC(2100, 0);

/** Times the request and the reply. What is left until a fixed deadline tells what the server's clock shows. */
function clientsStopwatch(server: Server, connection: Connection): Stopwatch {
  let aheadMs = 0;
  async function time(commands: readonly Command[]): ReturnType<Stopwatch["time"]> {
    const startMs = server.clock() + aheadMs;
    const replies = await connection.pipeline(commands);
    return { startMs, endMs: server.clock() + aheadMs, replies };
  }
  return {
    time,
    async calibrate() {
      const { startMs, endMs, replies } = await time([
        ["SET", "z", "v"],
        ["PEXPIREAT", "z", LANDMARK_MS],
        ["PTTL", "z"],
        ["DEL", "z"],
      ]);
      const leftMs = replies[2];
      // Without those commands, a server shows no absolute time that could be misjudged.
      if (replies.some(isErrorReply) || typeof leftMs !== "number" || leftMs < 0) return 0;
      aheadMs += LANDMARK_MS - leftMs - endMs;
      return Math.ceil(endMs - startMs);
    },
  };
}

export async function stopwatchFor(server: Server, connection: Connection): Promise<Stopwatch> {
  const [reply] =
    (await ask(
      () => server.connect(),
      (spare) => spare.pipeline([["TIME"]]),
    )) ?? [];
  return Number.isNaN(timeMs(reply)) ? clientsStopwatch(server, connection) : serversStopwatch(connection);
}
