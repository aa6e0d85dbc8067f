import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import getPort, { portNumbers } from "get-port";
import { TargetDown } from "../core/exit.ts";
import { LOOPBACK } from "./connection.ts";

/** A cluster node also takes the port that is 10,000 higher. Both lie below those that the system gives to clients. */
const [FIRST_PORT, LAST_PORT] = [10_000, 19_999];
const SEARCHED = 100;
const CLAIM_OFFSET = 20_000;

export interface ReservedPort {
  readonly port: number;
  release(): void;
}

/**
 * A port is free until its server has started, and again while it restarts. A UDP socket that stands for it keeps
 * other runs of keyfall from choosing it then, and from taking each other's servers for their own.
 */
export async function reservePort(): Promise<ReservedPort> {
  for (let tries = 0; tries < SEARCHED; tries++) {
    const first = randomInt(FIRST_PORT, LAST_PORT - SEARCHED);
    const port = await getPort({ host: LOOPBACK, port: portNumbers(first, first + SEARCHED) });
    if (port > LAST_PORT) continue;
    const claim = createSocket("udp4").unref();
    try {
      await once(claim.bind(port + CLAIM_OFFSET, LOOPBACK), "listening");
      return { port, release: () => void claim.close() };
    } catch {
      claim.close();
    }
  }
  throw new TargetDown(`found no free port from ${FIRST_PORT} to ${LAST_PORT}`);
}

/** Whether something listens there on every interface. Only Linux tells. */
export async function isOpenToNetwork(port: number): Promise<boolean> {
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "utf8").catch(() => "")),
  );
  return new RegExp(`: 0+:${port.toString(16).padStart(4, "0")} 0+:0+ 0A `, "i").test(tables.join());
}
