import type { Rule, Symptom } from "../../src/core/index.ts";
import { code, command, manual } from "./sources.ts";

const EVENT_FAULTS: Readonly<Record<string, string>> = {
  "event lost": "An event is lost: a key goes, and nobody is told",
  "event doubled": "An event is doubled: a key is announced more often than it goes",
  "event in the wrong database": "An event names another database than the key's",
};

function wrongEvent(topic: string): Symptom | undefined {
  const title = EVENT_FAULTS[topic];
  return title === undefined ? undefined : { id: topic, says: () => title };
}

export const HISTORY_RULES = {
  livesUntilDeadline: {
    id: "lives-until-deadline",
    level: "contract",
    says: "A key lives until its deadline, unless it is deleted or evicted.",
    fault: "A key is gone early, before its deadline",
    source: command("expire"),
  },
  renewalsHold: {
    id: "renewals-hold",
    level: "contract",
    says: "A key that is renewed, persisted or written anew outlives its former deadline.",
    fault: "A renewal is lost: the key goes at its former deadline",
    source: command("expire"),
  },
  goneKeysStayGone: {
    id: "gone-keys-stay-gone",
    level: "contract",
    says: "A key that was found missing or deleted stays missing until it is written, and a replaced value never returns.",
    fault: "A key or a value that was gone is revived",
    source: code("db.c", "dbGenericDelete"),
  },
  oneEventEach: {
    id: "one-event-each",
    level: "contract",
    says: "Each expiry and each eviction is announced once, in the key's own database.",
    fault: "Events do not match the keys that went",
    source: manual("develop/pubsub/keyspace-notifications"),
    needs: ["announcing"],
    symptom: (_, topic) => wrongEvent(topic),
  },
} satisfies Record<string, Rule>;
