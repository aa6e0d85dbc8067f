import { INT64_MIN, type Int64, toInt64 } from "../../base/int64.ts";
import { type DoubleFormat, formatDouble, parseDouble } from "../../base/numbers.ts";
import type { Reply } from "../../base/resp/reply.ts";

const oneLine = (text: string): string => text.split("\0", 1)[0]!.replace(/[\r\n]/g, " ");

/** A number as Lua printed it, in the way that the release prints it. */
export function reprint(printed: string, format: DoubleFormat): string {
  const value = parseDouble(printed);
  return value === undefined ? printed : formatDouble(value, format);
}

/** A number that 64 bits cannot hold becomes the lowest that they can, as on x86. */
export function truncated(printed: string): Int64 {
  const value = Math.trunc(Number(printed));
  return (Number.isFinite(value) ? toInt64(BigInt(value)) : undefined) ?? INT64_MIN;
}

/** Writes what a script returned. The prelude gives it as pairs of a method and its argument. */
export function writeResult(reply: Reply, parts: readonly string[], doubles: DoubleFormat): void {
  for (let index = 0; index < parts.length; index += 2) {
    const [method, argument] = [parts[index], parts[index + 1]!];
    if (method === "text" || method === "verbatim") reply[method](argument);
    else if (method === "integer") reply.integer(truncated(argument));
    else if (method === "array" || method === "map" || method === "set") reply[method](Number(argument));
    else if (method === "error") reply.error(oneLine(argument.replace(/[\r\n]+$/, "")));
    else if (method === "status" || method === "bigNumber") reply[method](oneLine(argument));
    else if (method === "double") reply.double(reprint(argument, doubles));
    else if (method === "boolean") reply.boolean(argument === "true");
    else reply.nil();
  }
}
