import { figure } from "../../core/figures.ts";
import { isErrorReply, type Value } from "../../core/observation.ts";
import { printable } from "../../core/text.ts";

/** A value in full, with text quoted so that `"1"` and `1` stay apart. */
export function valueText(value: Value | undefined): string {
  if (value === undefined) return "(not observed)";
  if (value === null) return "(nil)";
  if (typeof value === "number" && !Number.isInteger(value)) return figure(value);
  return printable(isErrorReply(value) ? `(error) ${value.error}` : JSON.stringify(value));
}
