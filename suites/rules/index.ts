import { GENERAL_RULES, type Rule } from "../../src/core/index.ts";
import { CLIENT_RULES } from "./clients.ts";
import { COMMAND_RULES } from "./commands.ts";
import { COPY_RULES } from "./copies.ts";
import { EVICTION_RULES } from "./eviction.ts";
import { EXPIRY_RULES } from "./expiry.ts";
import { HISTORY_RULES } from "./histories.ts";
import { MEMORY_RULES } from "./memory.ts";

/** The specification. Each observation that is compared names one of these. */
export const rule = {
  ...GENERAL_RULES,
  ...COMMAND_RULES,
  ...CLIENT_RULES,
  ...HISTORY_RULES,
  ...EXPIRY_RULES,
  ...MEMORY_RULES,
  ...EVICTION_RULES,
  ...COPY_RULES,
};

export const RULES: readonly Rule[] = Object.values(rule);
