import { diffWordsWithSpace } from "diff";
import { featureNamed } from "../../core/features.ts";
import { GENERAL_RULES, type Rule, type Symptom } from "../../core/rule.ts";
import type { Breach } from "./report.ts";

const LONGEST_ERROR = 500;

/** What monitoring and administration use. */
const TOOL = /^(the setting|CONFIG|DEBUG|INFO|OBJECT|MEMORY|CLIENT|HELLO|LATENCY|SAVE|BG[A-Z]+|FLUSHALL)\b/i;

/** An error without the names and numbers of one case. */
const template = (error: string): string =>
  error
    .slice(0, LONGEST_ERROR)
    .replace(/(?<!\w)(['`"]).*?\1/g, "'…'")
    .replace(/\b[\da-f]{40}\b|\d+/g, "N");

/** Words that are only added or left out, such as a prefix, are one cause in every message. Otherwise each message is. */
function changeOfWords(oracle: string, subject: string): string {
  const changes = diffWordsWithSpace(template(oracle), template(subject)).filter(
    (it) => it.added || it.removed,
  );
  const [only] = changes;
  return only && changes.length === 1 ? `${only.added} ${only.value.trim()}` : template(oracle);
}

export const otherWords = (oracle: string, subject: string): Symptom => ({
  id: changeOfWords(oracle, subject),
  says: () => `"${oracle}" is worded "${subject}"`,
});

export const plainFault = ({ fault }: Rule): Symptom => ({
  id: "",
  says: (topics) => (topics ? `${fault}, with ${topics}` : fault),
});

const MISSING: Symptom = {
  id: "missing",
  says: (names) => `${names} ${/, | and /.test(names) ? "are" : "is"} missing`,
};

export function missingBreach(name: string): Breach {
  const isTool = (featureNamed(name)?.level ?? (TOOL.test(name) ? "detail" : "contract")) !== "contract";
  const rule = isTool ? GENERAL_RULES.toolsExist : GENERAL_RULES.commandsExist;
  return { rule, cause: MISSING, topics: [name], differences: [] };
}

export const isAboutMissing = ({ cause }: Breach): boolean => cause === MISSING;

/** Set-up that failed: all that failed on the same refusal have one cause. */
export function refusalBreach(reason: string, ownRule?: Rule): Breach {
  const rule = ownRule ?? (TOOL.test(reason) ? GENERAL_RULES.toolsExist : GENERAL_RULES.setUpWorks);
  const id = template(reason.replace(/ .* gave \(error\)/s, ""));
  return {
    rule,
    cause: { id, says: () => `A scenario cannot go on: ${reason}` },
    topics: [],
    differences: [],
  };
}
