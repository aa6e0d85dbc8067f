import type { Argument, Command } from "../session.ts";
import { DELETE_RUNNER, LOAD_RUNNER, RUN_ARGUMENTS, RUNNER } from "../specimens.ts";

/** One way for a command to reach the code that runs it. */
export interface Path {
  readonly label: string;
  /** What to send for a command on these keys. */
  wrap(command: Command, keys: readonly Argument[]): Command[];
  /** Which of those commands gives the reply. EXEC gives it as a list of one. */
  readonly replyAt: number;
  /** It leaves in one write with what comes before and after it. */
  readonly isPipelined?: boolean;
}

export const ALONE: Path = { label: "a command sent alone", wrap: (command) => [command], replyAt: 0 };

export const PATHS: readonly Path[] = [
  ALONE,
  { ...ALONE, label: "a pipeline", isPipelined: true },
  { label: "a transaction", wrap: (command) => [["MULTI"], command, ["EXEC"]], replyAt: 2 },
  {
    label: "a script with KEYS",
    wrap: (command, keys) => [["EVAL", RUN_ARGUMENTS, keys.length, ...keys, ...command]],
    replyAt: 0,
  },
  { label: "a script without KEYS", wrap: (command) => [["EVAL", RUN_ARGUMENTS, 0, ...command]], replyAt: 0 },
  {
    label: "a function",
    // A flush would leave the library on a server that keyfall did not start.
    wrap: (command, keys) => [
      LOAD_RUNNER,
      ["FCALL", RUNNER, keys.length, ...keys, ...command],
      DELETE_RUNNER,
    ],
    replyAt: 1,
  },
];
