import { randomUUID } from "node:crypto";
import { infoFields } from "../core/info.ts";
import { isErrorReply } from "../core/observation.ts";
import { type Connection, Unsupported } from "../core/target.ts";
import { eventually } from "./deadline.ts";

/** Waits until the replica has applied all that its primary has sent so far. False if the time ran out first. */
export type CatchingUp = (primary: Connection, replica: Connection, limitMs?: number) => Promise<boolean>;

const MARKER = "keyfall:caught-up";

/** For Redis. It writes nothing, so scenarios can count what the primary sends. */
export const byOffsets: CatchingUp = (primary, replica, limitMs) => {
  const replication = async (server: Connection): Promise<Map<string, string>> =>
    infoFields(await server.call(["INFO", "replication"]));
  let sentOffset: number | undefined;
  return eventually(async () => {
    const own = await replication(replica);
    if (own.get("master_link_status") !== "up") return false;
    sentOffset ??= Number((await replication(primary)).get("master_repl_offset"));
    return Number(own.get("slave_repl_offset")) >= sentOffset;
  }, limitMs);
};

/** For any server: a key that is written last, and then deleted, arrives last. */
export const byMarker: CatchingUp = async (primary, replica, limitMs) => {
  const shows = (value: string | null): Promise<boolean> =>
    eventually(async () => (await replica.call(["GET", MARKER])) === value, limitMs);
  const value = randomUUID();
  const reply = await primary.call(["SET", MARKER, value]);
  if (isErrorReply(reply))
    throw new Unsupported(
      `it refuses the write that shows whether its replica has caught up (${reply.error})`,
    );
  const hasArrived = await shows(value);
  // A primary that is full may have evicted it.
  if (!hasArrived && (await primary.call(["GET", MARKER])) === null)
    throw new Unsupported("it drops the key that shows whether its replica has caught up");
  await primary.call(["DEL", MARKER]);
  return hasArrived && shows(null);
};
