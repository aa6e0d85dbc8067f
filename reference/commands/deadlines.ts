import type { Client } from "../client.ts";
import { ReplyError } from "../errors.ts";
import { add64, type Int64, multiply64 } from "../support/int64.ts";

/** How a command states a deadline. */
export interface TimeForm {
  readonly unitMs: number;
  readonly isAbsolute: boolean;
}

export const EX: TimeForm = { unitMs: 1000, isAbsolute: false };
export const PX: TimeForm = { unitMs: 1, isAbsolute: false };
export const EXAT: TimeForm = { unitMs: 1000, isAbsolute: true };
export const PXAT: TimeForm = { unitMs: 1, isAbsolute: true };

export function invalidExpireTime({ server, command }: Client): ReplyError {
  const name = server.profile.quotesCommandNames ? `'${command!.name}' command` : command!.name;
  return new ReplyError(`ERR invalid expire time in ${name}`);
}

export function toDeadlineMs(client: Client, amount: Int64, { unitMs, isAbsolute }: TimeForm): Int64 {
  const ms = multiply64(amount, unitMs);
  const deadlineMs = ms === undefined || isAbsolute ? ms : add64(ms, client.server.nowMs);
  if (deadlineMs === undefined) throw invalidExpireTime(client);
  return deadlineMs;
}
