import { ReplyError } from "../../base/errors.ts";
import { splitInline } from "../../base/resp/inline.ts";
import type { ScriptWording } from "../../profiles/script-wording.ts";
import { FLAGS, type Script } from "./script.ts";

/** It runs as the code of its library, entered by its name. */
export interface LibraryFunction extends Script {
  readonly functionName: string;
  readonly flags: NonNullable<Script["flags"]>;
  readonly description: string | null;
}

export interface Library {
  readonly name: string;
  readonly code: Script;
  readonly functions: readonly LibraryFunction[];
}

const NAME = /^\w+$/;
const NAME_RULE =
  "names can only contain letters, numbers, or underscores(_) and must be at least one character long";

/** From the first line, such as `#!lua name=mine`. Throws for one that is malformed. */
export function libraryName(text: string): string {
  if (!text.startsWith("#!")) throw new ReplyError("ERR Missing library metadata");
  const words = text.includes("\n") && splitInline(text.slice(0, text.indexOf("\n")));
  if (!words) throw new ReplyError("ERR Invalid library metadata");
  let name: string | undefined;
  for (const option of words.slice(1)) {
    if (!/^name=/i.test(option)) throw new ReplyError(`ERR Invalid metadata value given: ${option}`);
    if (name !== undefined)
      throw new ReplyError("ERR Invalid metadata value, name argument was given multiple times");
    name = option.slice("name=".length);
  }
  if (name === undefined) throw new ReplyError("ERR Library name was not given");
  if (!NAME.test(name)) throw new ReplyError(`ERR Library ${NAME_RULE}`);
  const language = words[0]!.slice(2);
  if (language.toLowerCase() !== "lua") throw new ReplyError(`ERR Engine '${language}' not found`);
  return name;
}

/** `words` are what Lua's `loadLibrary` returned. Names are the same in any case. */
export function declaredFunctions(
  code: Script,
  words: readonly string[],
  wording: ScriptWording,
): LibraryFunction[] {
  const functions = new Map<string, LibraryFunction>();
  for (let index = 0; index < words.length; index += 4) {
    const [functionName = "", flags = "", isDescribed, description = ""] = words.slice(index, index + 4);
    if (!NAME.test(functionName)) throw new ReplyError(wording.badFunctionName(NAME_RULE));
    if (functions.has(functionName.toLowerCase())) throw new ReplyError(wording.repeatedFunction);
    functions.set(functionName.toLowerCase(), {
      ...code,
      functionName,
      flags: FLAGS.filter((flag) => flags.split(" ").includes(flag)),
      description: isDescribed ? description : null,
    });
  }
  if (functions.size === 0) throw new ReplyError("ERR No functions registered");
  return [...functions.values()];
}
