import { type Argument, isErrorReply, type Session } from "../../src/core/index.ts";

/** A setting's value, or null if the server has no such setting. */
export async function readSetting(redis: Session, name: string): Promise<string | null> {
  const reply = await redis.send("CONFIG", "GET", name);
  return Array.isArray(reply) && reply.length > 1 ? String(reply[1]) : null;
}

export const accepts = async (redis: Session, name: string, value: Argument): Promise<boolean> =>
  !isErrorReply(await redis.attempt("CONFIG", "SET", name, value));
