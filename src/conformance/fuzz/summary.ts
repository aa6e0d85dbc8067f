import type { Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { counted, printable } from "../../core/text.ts";
import { commandText, replyText } from "../../core/transcript-text.ts";
import type { Divergence } from "./duel.ts";
import type { FuzzResult } from "./fuzz.ts";
import type { Scope } from "./scope.ts";
import { replaysLog, type Step, spellingOf, WAIT_MS } from "./step.ts";
import { doubtOf } from "./verdict.ts";

export interface Names {
  readonly oracle: string;
  readonly subject: string;
}

/** Enough for any script or name. Only a very large value is cut. */
const SHOWN_BYTES = 600;

function linesOf(step: Step, commands: readonly Command[]): string[] {
  if (step.kind === "wait") return [`# wait ${WAIT_MS} ms`];
  if (step.kind === "notifications") return ["# what PSUBSCRIBE __keyevent@* received, by key"];
  const lines = commands.map((words) => `> ${commandText(words, SHOWN_BYTES)}`);
  if (step.kind === "naming") return [`# one key has ${step.naming.label}`];
  return step.kind === "specimen" ? [...lines, `# that is ${step.specimen.label}`] : lines;
}

/** A sequence that could not be shrunk has hundreds of steps. */
const MOST_STEPS_SHOWN = 20;

function transcript({ steps, oracle, subject }: Divergence, names: Names): string[][] {
  const width = Math.max(names.oracle.length, names.subject.length);
  const labelled = (name: string, reply: Reply): string => `  ${name.padEnd(width)}  ${replyText(reply)}`;
  const commandsOf = spellingOf(steps);
  return steps.map((step, index) =>
    linesOf(step, commandsOf(step)).flatMap((line, at) => {
      const reply = oracle[index]?.[at];
      if (reply === undefined) return [line];
      const other = index === steps.length - 1 ? (subject[at] ?? null) : reply;
      return JSON.stringify(other) === JSON.stringify(reply)
        ? [line, replyText(reply)]
        : [line, labelled(names.oracle, reply), labelled(names.subject, other)];
    }),
  );
}

function startingState({ holdsExpiredKeys, config, tracking }: Scope, steps: readonly Step[]): string[] {
  return [
    ...(steps.some(replaysLog) ? ["# appendonly is yes"] : []),
    ...(holdsExpiredKeys ? ["> DEBUG SET-ACTIVE-EXPIRE 0"] : []),
    ...(config ? ["> CONFIG SET notify-keyspace-events KEA"] : []),
    ...(tracking ? ["# CLIENT TRACKING is on, with the subscriber as its REDIRECT"] : []),
  ];
}

function leftOut(scope: Scope): string[] {
  const parts = Object.entries({
    "keys held past their deadline": scope.holdsExpiredKeys,
    "setting changes and encodings": scope.config,
    counters: scope.counters,
    notifications: scope.notifications,
    "other databases": scope.databases,
    "reloaded snapshots": scope.reloads.includes("RELOAD"),
    "replayed logs": scope.reloads.includes("LOADAOF"),
  }).flatMap(([part, isCovered]) => (isCovered ? [] : [part]));
  return parts.length > 0 ? [`Left out, since a side cannot show them: ${parts.join(", ")}.`] : [];
}

const indented = (lines: readonly string[]): string[] => ["", ...lines.map((line) => `  ${line}`), ""];

function verdict(result: FuzzResult, names: Names, rerun: string): string[] {
  const { scope, divergence, unconfirmed } = result;
  if (divergence) {
    return [
      `Divergence, shrunk to ${counted(divergence.steps.length, "step")} and confirmed by replay.`,
      "On an empty server:",
      ...indented([...startingState(scope, divergence.steps), ...transcript(divergence, names).flat()]),
      `Rerun: ${rerun}`,
    ];
  }
  const doubt = doubtOf(result);
  if (!doubt) return ["No divergence."];
  const seen = unconfirmed.shortest && [
    `The shortest came at step ${unconfirmed.shortest.steps.length} of a sequence, which ended like this:`,
    ...indented(transcript(unconfirmed.shortest, names).slice(-MOST_STEPS_SHOWN).flat()),
  ];
  return [`No answer: ${doubt}`, ...(seen ?? []), `Rerun: ${rerun}`];
}

/** What a fuzz run prints. */
export function summary(result: FuzzResult, names: Names, rerun: string): string {
  const { scope, tally } = result;
  const expiries = tally.expiries > 0 ? `, ${counted(tally.expiries, "key expiration")} met` : "";
  return [
    `${counted(tally.sequences, "sequence")} run, ${counted(tally.steps, "step")} compared, ` +
      `${tally.voidSteps.toLocaleString("en-US")} void.`,
    `${counted(tally.commands.size, "command")} covered${expiries}.`,
    ...leftOut(scope),
    ...verdict(result, names, rerun),
  ]
    .map(printable)
    .join("\n");
}
