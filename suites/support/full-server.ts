/**
 * A server is started with a limit and filled until that bites, so it needs neither CONFIG SET nor used_memory.
 * What fills it has no deadline, so a volatile policy has to spare it.
 */
import {
  type Client,
  type Command,
  isErrorReply,
  MEMORY_LIMIT_BYTES,
  type Session,
  type Settings,
} from "../../src/core/index.ts";
import { evictAllThatMayGo } from "./memory-pressure.ts";

export const BALLAST = "ballast";

/** SETRANGE makes a large value from a small request, so the request itself does not fill the room. */
export const OVERSIZED_WRITE: Command = ["SETRANGE", BALLAST, MEMORY_LIMIT_BYTES, "x"];

/** For a server that the one write does not fill. */
const MORE_BALLAST = `${BALLAST}:more`;
/** Each is a sixteenth of the one before it, so fewer than `MOST_PIECES` fill what that one left. */
const PIECES_BYTES = [2 ** 20, 2 ** 16, 2 ** 12, 2 ** 8, 2 ** 4, 1];
const MOST_PIECES = 32;
const POLL_MS = 25;
const MOST_POLLS = 120;

/** The `settings` of such a scenario. It also needs `fitting`. */
export const limitedUnder = (policy: string): Settings => ({
  maxmemory: MEMORY_LIMIT_BYTES,
  "maxmemory-policy": policy,
});

const takesPiece = async (client: Client, bytes = 1, place = 0): Promise<boolean> =>
  !isErrorReply(await client.attempt("HSET", MORE_BALLAST, `${bytes}:${place}`, "x".repeat(bytes)));

/** Leaves no room for any write. */
export async function overfill(client: Client): Promise<void> {
  await client.attempt(...OVERSIZED_WRITE);
  if (!(await takesPiece(client))) return;
  // This server refuses a write that would pass the limit, or its zeros weigh nothing.
  for (const bytes of PIECES_BYTES) {
    for (let place = 1; place <= MOST_PIECES && (await takesPiece(client, bytes, place)); place++)
      // It has taken half as much again as its limit, so no refusal will come.
      if (bytes * place > 1.5 * MEMORY_LIMIT_BYTES) return;
  }
}

/** Gives back the room that `overfill` took. A server may take a while to see that it has it. */
export async function relieve(redis: Session): Promise<void> {
  await redis.send("DEL", BALLAST, MORE_BALLAST);
  for (let poll = 0; poll < MOST_POLLS && !(await takesPiece(redis)); poll++) await redis.wait(POLL_MS);
  await redis.send("DEL", MORE_BALLAST);
}

/** Under a volatile policy, this evicts every key with a deadline. */
export async function crowdOut(redis: Session): Promise<void> {
  await overfill(redis);
  await evictAllThatMayGo(redis);
  await relieve(redis);
}
