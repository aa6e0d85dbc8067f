import type { Behaviour, Need } from "./capabilities.ts";
import type { Value } from "./value.ts";

/**
 * Worst first. `contract` is what an application relies on. `detail` is wording, counters, encodings and defaults.
 * At `internals` a server of another design may differ and be right.
 */
export const LEVELS = ["contract", "detail", "internals"] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_MEANINGS: Readonly<Record<Level, string>> = {
  contract: "An application relies on these.",
  detail:
    "These are wording, counters, encodings and defaults. Monitoring and tools notice them, and most applications do not.",
  internals: "These are how Redis does it. A server of another design may differ here and be right.",
};

export const isWithin = (level: Level, deepest: Level): boolean =>
  LEVELS.indexOf(level) <= LEVELS.indexOf(deepest);

export const byLevel = (a: { level: Level }, b: { level: Level }): number =>
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);

/** One place in which two values differ. The path leads through their named fields. */
export interface Difference {
  readonly path: readonly string[];
  readonly oracle: Value | undefined;
  readonly subject: Value | undefined;
}

/** One way to break a rule. Divergences with the same `id` are one finding. */
export interface Symptom {
  readonly id: string;
  /** What the subject does, given the topics of the finding's observations as a list. */
  says(topics: string): string;
}

/** One thing that Redis does. */
export interface Rule {
  readonly id: string;
  readonly level: Level;
  /** One plain sentence. */
  readonly says: string;
  /** What a server does that breaks it: the start of a finding's title. */
  readonly fault: string;
  /** Where Redis documents or implements it. */
  readonly source: string;
  /** Public reports of servers that broke it. */
  readonly reports?: readonly string[];
  /** Without these a server that breaks it looks like one that keeps it, or the other way round. */
  readonly needs?: readonly Need[];
  /** A server that lacks this breaks the rule, where it would leave others unchecked. */
  readonly demands?: Behaviour;
  /** For a rule that unrelated faults break. It gets an observation's first difference. */
  symptom?(difference: Difference, topic: string): Symptom | undefined;
}

/** How an observation bears on the rules. A record has their ids in their place. */
export interface Bearing<Named = Rule> {
  readonly rule: Named;
  /** It can break `rule`, but a server that breaks `rule` could well pass it. */
  readonly isWeak?: boolean;
  /** The fields that have a rule of their own, such as `key.ttl`. The longest name that fits counts. */
  readonly fields?: Readonly<Record<string, Named>>;
  /** Fields that follow from the others, and so count only where nothing else differs. */
  readonly effects?: Readonly<Record<string, Named>>;
  /** Names the same case without the rule's part in it. What goes as wrong there is not this rule's fault. */
  readonly control?: string;
  /** What was tried, for a finding's title: usually a command with its options. */
  readonly topic?: string;
  /** For a generated case: its level on each axis where that is not the plainest. */
  readonly circumstances?: Readonly<Record<string, string>>;
}

/** The observation that tries a circumstance by itself. Where that goes wrong, it explains every case that has it. */
export const loneName = (circumstance: string): string => `${circumstance}, and nothing else`;

export const rulesIn = <Named>({ rule, fields = {}, effects = {} }: Bearing<Named>): Named[] => [
  ...new Set([rule, ...Object.values(fields), ...Object.values(effects)]),
];

export const weakly = (rule: Rule, topic?: string): Bearing => ({ rule, isWeak: true, topic });

/** The rules that any scenario can break. The kind of difference decides them. */
export const GENERAL_RULES = {
  commandsExist: {
    id: "commands-exist",
    level: "contract",
    says: "The commands and options that set, read or meet a deadline are there.",
    fault: "These are missing",
    source: "https://redis.io/docs/latest/commands/",
  },
  toolsExist: {
    id: "tool-commands-exist",
    level: "detail",
    says: "The commands and options that monitoring and administration use are there.",
    fault: "These commands for tools are missing",
    source: "https://redis.io/docs/latest/commands/",
  },
  setUpWorks: {
    id: "set-up-works",
    level: "contract",
    says: "The ordinary commands that set an experiment up are taken, while there is room for them.",
    fault: "An experiment cannot be set up",
    source: "https://redis.io/docs/latest/commands/",
  },
  keepsAnswering: {
    id: "keeps-answering",
    level: "contract",
    says: "The server answers every command, and no command or deadline makes it crash or hang.",
    fault: "The server stops answering",
    source: "https://redis.io/docs/latest/develop/reference/protocol-spec/#request-response-model",
  },
  errorWording: {
    id: "error-wording",
    level: "detail",
    says: "An error has Redis's code and words.",
    fault: "An error has other words",
    source: "https://redis.io/docs/latest/develop/reference/protocol-spec/#simple-errors",
  },
} as const satisfies Record<string, Rule>;

/** A user's scenario is a rule by itself. */
export const ruleOfScenario = ({
  id,
  about,
  source = "",
  level = "contract",
}: {
  id: string;
  about?: string;
  source?: string;
  level?: Level;
}): Rule => ({
  id,
  level,
  says: about ?? "The subject answers as the oracle does.",
  fault: `The subject answers otherwise in ${id}`,
  demands: "counting",
  source,
});
