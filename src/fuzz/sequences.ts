import fc from "fast-check";
import { RUN_ARGUMENTS } from "../core/specimens.ts";
import { TIME_COMMAND } from "./compare.ts";
import type { Scope } from "./scope.ts";
import { command, commandsOf, SHORT_LIFETIMES_MS, type Step, unwrapped, type Words } from "./step.ts";
import { expand, KEY_NAMES, namesIn } from "./template.ts";
import * as vocabulary from "./vocabulary.ts";

const { STRINGS, HASHES, LISTS, SETS, SORTED_SETS, STREAMS, FLOATS, HASH_FLOATS } = vocabulary;
const THEMES = [STRINGS, HASHES, LISTS, SETS, SORTED_SETS, STREAMS, FLOATS, HASH_FLOATS];

/** A few steps that belong together. */
type Phrase = fc.Arbitrary<Step[]>;

/** A template is drawn as often as it has commands. */
const anyOf = (templates: readonly string[]): fc.Arbitrary<Words> =>
  fc.oneof(
    ...templates.map((template) => ({ weight: namesIn(template).length, arbitrary: expand(template) })),
  );
const send = (words: Words): Step => ({ kind: "command", words });
const single = (words: fc.Arbitrary<Words>): Phrase => words.map((drawn) => [send(drawn)]);
const chain = (...phrases: Phrase[]): Phrase => fc.tuple(...phrases).map((parts) => parts.flat());
const wait: Phrase = fc.constant([{ kind: "wait" }]);

function transaction(words: fc.Arbitrary<Words>): Phrase {
  const end = fc.constantFrom("EXEC", "EXEC", "EXEC", "DISCARD");
  return fc
    .tuple(fc.array(words, { minLength: 1, maxLength: 3 }), end)
    .map(([queued, end]) => [{ kind: "transaction", queued, end }]);
}

/** The command, run by a script that may have written already. Lua's doubles would round a distant time. */
function scripted(words: fc.Arbitrary<Words>): fc.Arbitrary<Words> {
  return fc
    .tuple(
      fc.constantFrom("", "redis.call('DEL','z')"),
      words.filter(([name]) => !TIME_COMMAND.test(name)),
    )
    .map(([before, drawn]) => ["EVAL", before + RUN_ARGUMENTS, "0", ...drawn]);
}

/** A fresh value with a deadline under each of the keys. */
function volatile(keys: readonly string[], { create }: vocabulary.Theme, lifetime: string): Phrase {
  const templates = keys.flatMap((key) => [
    `DEL ${key}`,
    create.replace("$key", key),
    `PEXPIRE ${key} ${lifetime}`,
  ]);
  return chain(...templates.map((template) => single(expand(template))));
}

const keysIn = (words: Words): string[] => KEY_NAMES.filter((key) => words.includes(key));

/** A command, then a look at the deadlines of the keys it names, before a later step hides what it did. */
function checked(words: fc.Arbitrary<Words>): Phrase {
  return fc
    .tuple(words, fc.constantFrom("PTTL", "TTL"))
    .map(([drawn, look]) => [send(drawn), ...keysIn(drawn).map((key) => command(`${look} ${key}`))]);
}

/** A command whose keys all have deadlines for it to lose, keep or carry. */
function prepared(words: fc.Arbitrary<Words>, theme: vocabulary.Theme): Phrase {
  return fc
    .tuple(checked(words), ...KEY_NAMES.map((key) => volatile([key], theme, "$longMs")))
    .map(([steps, ...setUps]) => {
      const named = steps.flatMap(commandsOf).flatMap(keysIn);
      return [
        ...KEY_NAMES.flatMap((key, index) => (named.includes(key) ? (setUps[index] ?? []) : [])),
        ...steps,
      ];
    });
}

/** Where the cycle runs, chance decides whether an expired key is still held. A look settles that first. */
function watching(key: string, { holdsExpiredKeys }: Scope): Phrase {
  return fc.constant([...(holdsExpiredKeys ? [] : [command(`EXISTS ${key}`)]), command(`WATCH ${key}`)]);
}

function phrases(theme: vocabulary.Theme, themes: readonly vocabulary.Theme[], scope: Scope): Phrase {
  const everyday = fc.oneof(anyOf(theme.commands), anyOf(theme.commands), anyOf(vocabulary.KEYS));
  const brief = volatile(KEY_NAMES, theme, SHORT_LIFETIMES_MS.join("|"));
  const watch = fc.oneof(...KEY_NAMES.map((key) => watching(key, scope)));
  const mixable = theme.isClosed ? [theme] : themes.filter(({ isClosed }) => !isClosed);
  const limit = (bytes: number): Phrase => fc.constant([command(`CONFIG SET maxmemory ${bytes}`)]);
  const overLimit = fc.oneof(single(everyday), transaction(everyday), single(scripted(everyday)));
  const paused = anyOf(vocabulary.READS_WHILE_PAUSED).map((words): Step[] => [{ kind: "paused", words }]);
  const weighted: [number, Phrase | false | undefined][] = [
    [30, single(everyday)],
    [30, checked(everyday)],
    [8, checked(fc.oneof(scripted(everyday), anyOf(vocabulary.SCRIPTS)))],
    [2, scope.holdsExpiredKeys && chain(brief, wait, paused)],
    [25, prepared(everyday, theme)],
    [12, fc.oneof(...KEY_NAMES.map((key) => volatile([key], theme, "$ms")))],
    [5, single(expand(theme.create))],
    [3, single(anyOf(mixable.flatMap(({ create, commands }) => [create, ...commands])))],
    [2, wait],
    [5, chain(brief, wait)],
    [2, watch],
    [1, chain(watch, wait, transaction(everyday))],
    [4, transaction(everyday)],
    [4, theme.blocking && transaction(anyOf(theme.blocking))],
    [2, scope.holdsExpiredKeys && single(expand("DBSIZE"))],
    [4, scope.databases && single(anyOf(vocabulary.DATABASES))],
    [4, scope.config && single(anyOf(vocabulary.SETTINGS))],
    [2, scope.config && chain(limit(1), overLimit, overLimit, limit(0))],
  ];
  return fc.oneof(...weighted.flatMap(([weight, arbitrary]) => (arbitrary ? [{ weight, arbitrary }] : [])));
}

/** Reads everything that a sequence can have left behind. */
export function probes(scope: Scope): Step[] {
  const reads = ["PTTL #", "TYPE #", "GET #", "HGETALL #", "LRANGE # 0 -1", "SMEMBERS #", "XRANGE # - +"];
  reads.push("ZRANGE # 0 -1 WITHSCORES", ...(scope.fieldDeadlines ? ["HPTTL # FIELDS 3 x y 7"] : []));
  const database = [
    ...(scope.holdsExpiredKeys ? ["DBSIZE"] : []),
    ...KEY_NAMES.flatMap((key) => reads.map((read) => read.replace("#", key))),
  ];
  const lines = scope.databases ? ["SELECT 0", ...database, "SELECT 1", ...database] : database;
  return [
    ...lines.map(command),
    ...(scope.counters ? [command("INFO stats")] : []),
    ...(scope.notifications ? [{ kind: "notifications" } as const] : []),
  ].filter(allowedIn(scope));
}

function allowedIn({ skipped }: Scope): (step: Step) => boolean {
  return (step) =>
    commandsOf(step).every((words) => !skipped.has(words[0]) && !skipped.has(unwrapped(words)[0]));
}

/** Endless sequences, the same ones for the same seed and scope. */
export function sequences(scope: Scope, seed: number): Iterable<Step[]> {
  const themes = (scope.fieldDeadlines ? [...THEMES, vocabulary.HASH_FIELDS] : THEMES).map((theme) => {
    const added = scope.additions.flatMap((addition) => (addition.theme === theme ? addition.commands : []));
    return { ...theme, commands: [...theme.commands, ...added] };
  });
  const sequence = fc
    .oneof(
      ...themes.map((theme) => ({
        weight: theme.isClosed ? 1 : 3,
        arbitrary: fc.array(phrases(theme, themes, scope), { maxLength: 80, size: "max" }),
      })),
    )
    .map((drawn) => drawn.flat().filter(allowedIn(scope)));
  const [stream = []] = fc.sample(fc.infiniteStream(sequence, { noHistory: true }), {
    seed,
    numRuns: 1,
    unbiased: true,
  });
  return stream;
}

/** Every command that a sequence can contain. */
export const COMMAND_NAMES: readonly string[] = [
  ...new Set(
    [
      ...[vocabulary.KEYS, vocabulary.DATABASES, vocabulary.SETTINGS].flat(),
      ...[...THEMES, vocabulary.HASH_FIELDS].flatMap(({ commands, blocking = [] }) => [
        ...commands,
        ...blocking,
      ]),
      ...vocabulary.ADDITIONS.flatMap(({ commands }) => commands),
      "CLIENT|EVAL|DBSIZE|INFO|WATCH|MULTI|EXEC|DISCARD",
    ].flatMap(namesIn),
  ),
].sort();
