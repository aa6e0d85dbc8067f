import { counted } from "../../core/text.ts";
import type { FuzzResult } from "./fuzz.ts";

/** Why a search without a confirmed divergence does not show that the sides agree, if it does not. */
export function doubtOf({ tally, unconfirmed }: FuzzResult): string | undefined {
  if (unconfirmed.count > 0) {
    const differences = counted(unconfirmed.count, "difference");
    return `${differences} did not come back on every replay, and timing does not explain that.`;
  }
  if (tally.stepsPastDeadline === 0) {
    const cause =
      tally.voidSteps > 0
        ? "A server is too slow or too far away, or the machine is too busy."
        : "The search was too short, or both sides refused the commands that set a deadline.";
    return `no step could be compared after a deadline had passed. ${cause}`;
  }
  const { alwaysVoid } = tally;
  return alwaysVoid.length > 0 ? `a server ran late at or before every ${alwaysVoid.join(", ")}.` : undefined;
}
