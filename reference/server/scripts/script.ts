import { ReplyError } from "../../base/errors.ts";
import type { Profile } from "../../profiles/profile.ts";
import { sha1Hex } from "./lua-machine.ts";

export const FLAGS = [
  "no-writes",
  "allow-oom",
  "allow-stale",
  "no-cluster",
  "allow-cross-slot-keys",
] as const;
type Flag = (typeof FLAGS)[number];

export interface Script {
  /** What Lua keeps it under. A library has the number of its load instead. */
  readonly sha: string;
  /** As it was sent. */
  readonly text: string;
  /** What its `#!lua` line declares. A script without one is judged call by call. */
  readonly flags: readonly Flag[] | undefined;
  /** Which function of a library to call. */
  readonly functionName?: string;
}

function parseOption(option: string): Flag[] {
  if (!option.startsWith("flags=")) throw new ReplyError(`ERR Unknown lua shebang option: ${option}`);
  const names = option === "flags=" ? [] : option.slice("flags=".length).split(",");
  return names.map((name) => {
    const flag = FLAGS.find((known) => known === name);
    if (!flag) throw new ReplyError(`ERR Unexpected flag in script shebang: ${name}`);
    return flag;
  });
}

/** Throws for a first line that is malformed. */
export function declaredFlags(text: string, { scripts }: Profile): Flag[] | undefined {
  if (!scripts.readsFlags || !text.startsWith("#!")) return undefined;
  if (!text.includes("\n")) throw new ReplyError("ERR Invalid script shebang");
  const [language = "", ...options] = text.slice(0, text.indexOf("\n")).trimEnd().split(/\s+/);
  if (language !== "#!lua") throw new ReplyError(scripts.wording.otherLanguage(language.slice(2)));
  return options.flatMap(parseOption);
}

export const shaOf = (text: string): string => sha1Hex(Buffer.from(text, "latin1"));

/** The line feed stays, and so the line numbers. */
export const sourceOf = ({ text, flags }: Script): string => (flags ? text.slice(text.indexOf("\n")) : text);
