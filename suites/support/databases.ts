import type { Command } from "../../src/core/index.ts";

/** Runs the commands in a database, if one is given, and goes back to the first. */
export const inDatabase = (database: number | undefined, commands: readonly Command[]): Command[] =>
  database === undefined || commands.length === 0
    ? [...commands]
    : [["SELECT", database], ...commands, ["SELECT", 0]];
