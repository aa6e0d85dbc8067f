import { COMMANDS_EXIST, ERROR_WORDING, type Rule } from "../../src/core/index.ts";
import { COMMAND_RULES } from "./commands.ts";
import { COPY_RULES } from "./copies.ts";
import { EVICTION_RULES } from "./eviction.ts";
import { EXPIRY_RULES } from "./expiry.ts";

/** The specification. Every observation of every suite belongs to one of these. */
export const RULES: readonly Rule[] = [
  COMMANDS_EXIST,
  ERROR_WORDING,
  ...COMMAND_RULES,
  ...EXPIRY_RULES,
  ...EVICTION_RULES,
  ...COPY_RULES,
];
