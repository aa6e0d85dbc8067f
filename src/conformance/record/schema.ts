import { z } from "zod";
import type { Value } from "../../core/observation.ts";
import { LEVELS } from "../../core/rule.ts";
import { SOURCES } from "../../core/target.ts";
import { BREAKDOWN_KINDS, BREAKDOWN_SCOPES, type KnownEntry, OUTCOMES } from "./format.ts";

/** JSON.parse made it, so it is JSON. Checking that again would take a third of the time to read a record. */
const parsedValue = z.custom<Value>((value) => value !== undefined, "is missing");

const position = z.int().nonnegative();
const axis = z.object({ label: z.string(), log: z.boolean().optional() });

const chart = z.object({
  title: z.string(),
  x: axis,
  y: axis,
  lines: z.array(
    z.union([
      z.object({ label: z.string(), curve: z.string() }),
      z.object({ label: z.string(), points: z.array(z.tuple([z.number(), z.string()])) }),
    ]),
  ),
});

const check = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["exact", "unordered", "evidence"]) }),
  z.object({ kind: z.literal("error-prefix"), words: z.int().nonnegative() }),
  z.object({ kind: z.enum(["within", "distribution"]), margin: z.number() }),
  z.object({ kind: z.literal("expected"), value: parsedValue }),
]);

/** Names get copied from reports and web pages, with stray and no-break spaces. */
export const evenlySpaced = (text: string): string => text.replace(/\s+/g, " ").trim();

const filled = z.string().overwrite(evenlySpaced).min(1, "is empty");

const knownEntry = { reason: filled, oracle: filled.optional(), intermittent: z.boolean().optional() };
const knownRule = z.object({
  rule: filled,
  observations: z
    .union([z.number(), z.string().min(1)])
    .transform(Number)
    .pipe(position)
    .optional(),
  isFormer: z.boolean().optional(),
  ...knownEntry,
});
const knownFinding = z.object({
  rule: filled,
  finding: z.string().optional(),
  cause: filled,
  seen: z.record(
    z.string(),
    filled.regex(/^([\da-z]{8}\??( |$))+$/, "is not a list of marks as `keyfall known` writes them"),
  ),
  anywhere: z.boolean().optional(),
  ...knownEntry,
});
const knownObservation = z.object({
  scenario: filled,
  observation: filled,
  value: z.json().optional(),
  ...knownEntry,
});

const oneOrMore = z.preprocess((names) => [names].flat(), z.array(filled).min(1));

const knownMissing = z.object({ missing: oneOrMore, ...knownEntry });

/** As a known file has it. A record calls the rule `unchecked`, since there all entries are in one list. */
export const uncheckedRules = z.object({ rule: oneOrMore, ...knownEntry });

function shapeOf(entry: object): z.ZodType<KnownEntry> {
  if ("scenario" in entry) return knownObservation;
  if ("seen" in entry || "cause" in entry || "finding" in entry) return knownFinding;
  if ("missing" in entry) return knownMissing;
  if ("unchecked" in entry) return z.object({ unchecked: filled, ...knownEntry });
  return "rule" in entry ? knownRule : knownObservation;
}

/** Not a union, whose errors would not name the field that is wrong. */
export const knownDivergence = z.looseObject({}).transform((entry, context) => {
  const { data, error } = shapeOf(entry).safeParse(entry);
  for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
  return data ?? z.NEVER;
});

const names = z.array(z.string());
const textsByName = z.record(z.string(), z.string());

/** Up to format 2 an observation's check was stored as `rule`. */
const observation = z.preprocess(
  (stored) =>
    stored instanceof Object && "rule" in stored && stored.rule instanceof Object
      ? { ...stored, rule: undefined, check: stored.rule }
      : stored,
  z.object({
    name: z.string(),
    value: parsedValue,
    check,
    steps: z.array(position),
    rule: z.string().optional(),
    isWeak: z.boolean().optional(),
    fields: textsByName.optional(),
    effects: textsByName.optional(),
    control: z.string().optional(),
    topic: z.string().optional(),
    circumstances: textsByName.optional(),
    missing: names.optional(),
    refused: z.string().optional(),
    unmet: textsByName.optional(),
  }),
);

const words = z.array(z.union([z.string(), z.object({ afterMs: z.number(), unitMs: z.number() })]));

const measure = z.union([
  z.string().transform((unit) => ({ unit })),
  z.object({
    unit: z.string(),
    definition: z.string().optional(),
    better: z.enum(["higher", "lower"]).optional(),
  }),
]);

const steps = z.array(z.tuple([z.string(), z.string(), words.optional()]));

const breakdown = z.object({
  kind: z.enum(BREAKDOWN_KINDS),
  scope: z.enum(BREAKDOWN_SCOPES),
  command: z.string().optional(),
  ending: z.string(),
  output: z.string(),
  steps,
  isOfSpare: z.boolean().optional(),
});

const header = z.object({
  type: z.literal("run"),
  format: z.int(),
  keyfall: z.string(),
  startedAt: z.string(),
  seconds: z.number(),
  seed: z.number(),
  drawSeed: z.number(),
  /** How many lines follow, so that a file cut at a line's end is noticed too. */
  lines: position,
  machine: z.object({
    platform: z.string(),
    arch: z.string(),
    cpu: z.string(),
    cores: z.number(),
    memoryBytes: z.number(),
    node: z.string(),
  }),
  targets: z.array(
    z.object({
      spec: z.string(),
      name: z.string(),
      product: z.string(),
      version: z.string(),
      source: z.enum(SOURCES),
      origin: z.string(),
      isNamed: z.boolean().optional(),
      skipped: names.optional(),
      recordedSource: z.enum(SOURCES).optional(),
      recordedBy: z.string().optional(),
    }),
  ),
  pairs: z.array(z.object({ oracle: position, subject: position })),
  scenarios: z.array(
    z.object({
      id: z.string(),
      about: z.string().optional(),
      source: z.string().optional(),
      rules: names.default([]),
      level: z.enum(LEVELS).optional(),
      featured: z.array(z.string()).optional(),
      engineOnly: z.boolean().optional(),
      measures: z.record(z.string(), measure).optional(),
      charts: z.array(chart).optional(),
      file: z.string().optional(),
    }),
  ),
  level: z.enum(LEVELS).optional(),
  isWhole: z.boolean().optional(),
  leftOut: names.optional(),
  known: z.array(knownDivergence),
  knownFrom: z.enum(["whole", "part"]).optional(),
  notices: z.array(z.string()),
});

const trial = z.object({
  type: z.literal("trial"),
  target: position,
  scenario: z.string(),
  trial: position,
  outcome: z.enum(OUTCOMES),
  reason: z.string().optional(),
  missing: names.optional(),
  observations: z.array(observation),
  transcript: steps,
  lastSteps: z.array(position),
  breakdowns: z.array(breakdown).optional(),
});

const throughput = z.object({
  type: z.literal("throughput"),
  pair: position,
  target: position,
  workload: z.string(),
  pipeline: z.number(),
  opsPerSecond: z.number(),
  p50Ms: z.number(),
  p99Ms: z.number(),
  about: z.string().optional(),
  rates: z.array(z.number()).optional(),
  cpuUs: z.array(z.number()).optional(),
});

export const recordLine = z.discriminatedUnion("type", [header, trial, throughput]);

/** The first thing wrong, and where. */
export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.length ? `${z.core.toDotPath(issue.path)}: ` : ""}${issue?.message}`;
}
