import type { Session } from "../../src/core/index.ts";
import { copyScenario } from "../copies/copying.ts";
import { playFieldCases } from "../copies/field-cases.ts";
import { BY_TYPE, type Cases } from "../copies/observations.ts";
import { rule } from "../rules/index.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { FIELD, KEYS, type Kind } from "./kinds.ts";
import { Stage } from "./stage.ts";
import { storyOf } from "./telling.ts";

/** A fill that plays a history. It leaves permanent keys, keys that last for hours, and expired ones. */
export const playingHistory =
  (kinds: readonly Kind[]) =>
  async (redis: Session): Promise<Cases> => {
    const stage = await Stage.open(redis, kinds);
    await stage.play({ keys: 600, endings: ["kept", "kept", "abandoned"], ticks: 20, tickMs: 4 });
    return {
      ...BY_TYPE,
      isTimed: true,
      storyOf({ name }) {
        // The fields of a hash have too many histories to show.
        const [own, ...others] = stage.actors.filter(({ key }) => key === name);
        return own && others.length === 0 ? storyOf(own) : undefined;
      },
    };
  };

const ofKeys = copyScenario({
  id: "histories/copies",
  about: "After a history of 600 keys, each kind of copy has the same keys, values and deadlines.",
  fill: playingHistory(KEYS),
});

const ofFields = copyScenario({
  id: "histories/copies-of-fields",
  about: "After a history of 600 hash fields, each kind of copy has the same fields, values and deadlines.",
  probes: FIELD_DEADLINES,
  rules: [rule.lastFieldEndsHash],
  async fill(redis, caughtUp) {
    // A history meets a release's own faults only by chance. These cases meet them always, so both sides show the same.
    await playFieldCases(redis, caughtUp);
    return playingHistory([FIELD])(redis);
  },
});

export default [ofKeys, ofFields];
