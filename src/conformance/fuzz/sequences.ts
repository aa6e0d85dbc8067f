import fc from "fast-check";
import { DATABASES, EMPTY_NAME, NAMINGS, PLAIN_NAME, SPECIMENS } from "../../core/circumstances/index.ts";
import { RUN_ARGUMENTS } from "../../core/specimens.ts";
import { TIME_COMMAND } from "./compare.ts";
import type { Scope } from "./scope.ts";
import {
  command,
  commandsOf,
  KEY_NAMES,
  keysIn,
  type Reload,
  SHORT_LIFETIMES_MS,
  type Step,
  unwrapped,
  type Words,
} from "./step.ts";
import { expand, namesIn } from "./template.ts";
import * as vocabulary from "./vocabulary.ts";

const { STRINGS, HASHES, LISTS, SETS, SORTED_SETS, STREAMS, FLOATS, HASH_FLOATS, SKETCHES, PLACES } =
  vocabulary;
const THEMES = [STRINGS, HASHES, LISTS, SETS, SORTED_SETS, STREAMS, FLOATS, HASH_FLOATS, SKETCHES, PLACES];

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

/** Lua's doubles would round a distant time. */
const fitForLua = (words: fc.Arbitrary<Words>): fc.Arbitrary<Words> =>
  words.filter(([name]) => !TIME_COMMAND.test(name));

/** The command, run by a script that may have written already. */
function scripted(words: fc.Arbitrary<Words>): fc.Arbitrary<Words> {
  return fc
    .tuple(fc.constantFrom("", "redis.call('DEL','z')"), fitForLua(words))
    .map(([before, drawn]) => ["EVAL", before + RUN_ARGUMENTS, "0", ...drawn]);
}

/** The command alone, or by one of the paths through Lua. */
function onAnyPath(words: fc.Arbitrary<Words>, { paths }: Scope): fc.Arbitrary<Step> {
  const routed = paths.map((path) =>
    fitForLua(words).map((drawn): Step => ({ kind: "routed", path, words: drawn })),
  );
  return fc.oneof({ weight: 40, arbitrary: words.map(send) }, ...routed);
}

/** Gives a key a value. */
type Maker = (key: string) => Phrase;

/** A specimen of one of the theme's encodings, if it has any. */
function specimensOf({ kind }: vocabulary.Theme): Maker | undefined {
  const specimens = SPECIMENS.filter((specimen) => specimen.kind === kind);
  if (specimens.length === 0) return undefined;
  return (key) => fc.constantFrom(...specimens).map((specimen) => [{ kind: "specimen", key, specimen }]);
}

/** Mostly small values, whose members the theme's commands name. */
function valuesOf(theme: vocabulary.Theme): Maker {
  const small: Maker = (key) => single(expand(theme.create.replace("$key", key)));
  const specimen = specimensOf(theme) ?? small;
  return (key) => fc.oneof({ weight: 4, arbitrary: small(key) }, specimen(key));
}

/** A fresh value with a deadline under each of the keys. */
const volatile = (keys: readonly string[], make: Maker, lifetime: string): Phrase =>
  chain(
    ...keys.flatMap((key) => [
      single(expand(`DEL ${key}`)),
      make(key),
      single(expand(`PEXPIRE ${key} ${lifetime}`)),
    ]),
  );

const keysOf = (steps: readonly Step[]): string[] => [...new Set(steps.flatMap(commandsOf).flatMap(keysIn))];

/** A command, then a look at the deadlines of the keys it names, before a later step hides what it did. */
function checked(step: fc.Arbitrary<Step>): Phrase {
  return fc
    .tuple(step, fc.constantFrom("PTTL", "TTL"))
    .map(([drawn, look]) => [drawn, ...keysOf([drawn]).map((key) => command(`${look} ${key}`))]);
}

/** A command whose keys all have deadlines for it to lose, keep or carry. */
function prepared(step: fc.Arbitrary<Step>, make: Maker): Phrase {
  return fc
    .tuple(checked(step), ...KEY_NAMES.map((key) => volatile([key], make, "$longMs")))
    .map(([steps, ...setUps]) => {
      const named = keysOf(steps);
      return [
        ...KEY_NAMES.flatMap((key, index) => (named.includes(key) ? (setUps[index] ?? []) : [])),
        ...steps,
      ];
    });
}

/** Loading can take longer than a short lifetime, so those are over before it. */
const reloading = (how: Reload): Phrase =>
  chain(
    wait,
    wait,
    fc.constant([{ kind: "reload", how }]),
    wait,
    fc.constant(KEY_NAMES.map((key) => command(`PTTL ${key}`))),
  );

/** Odd names for two of the keys, of which only one can be empty, and a database to start in. */
function opening({ databases }: Scope): Phrase {
  const odd = NAMINGS.filter((naming) => naming !== PLAIN_NAME);
  const named = (key: string, namings: typeof odd): Phrase =>
    fc.oneof(
      fc.constant<Step[]>([]),
      fc.constantFrom(...namings).map((naming): Step[] => [{ kind: "naming", key, naming }]),
    );
  return chain(
    named("a", odd),
    named(
      "b",
      odd.filter((naming) => naming !== EMPTY_NAME),
    ),
    ...(databases ? [single(expand("SELECT $database"))] : []),
  );
}

/** Where the cycle runs, chance decides whether an expired key is still held. A look settles that first. */
function watching(key: string, { holdsExpiredKeys }: Scope): Phrase {
  return fc.constant([...(holdsExpiredKeys ? [] : [command(`EXISTS ${key}`)]), command(`WATCH ${key}`)]);
}

function phrases(theme: vocabulary.Theme, themes: readonly vocabulary.Theme[], scope: Scope): Phrase {
  const everyday = fc.oneof(anyOf(theme.commands), anyOf(theme.commands), anyOf(vocabulary.KEYS));
  const [make, specimen] = [valuesOf(theme), specimensOf(theme)];
  const brief = volatile(KEY_NAMES, make, SHORT_LIFETIMES_MS.join("|"));
  const watch = fc.oneof(...KEY_NAMES.map((key) => watching(key, scope)));
  const mixable = theme.isClosed ? [theme] : themes.filter(({ isClosed }) => !isClosed);
  const limit = (bytes: number): Phrase => fc.constant([command(`CONFIG SET maxmemory ${bytes}`)]);
  const overLimit = fc.oneof(single(everyday), transaction(everyday), single(scripted(everyday)));
  const paused = anyOf(vocabulary.READS_WHILE_PAUSED).map((words): Step[] => [{ kind: "paused", words }]);
  const weighted: [number, Phrase | false | undefined][] = [
    [30, single(everyday)],
    [30, checked(onAnyPath(everyday, scope))],
    [8, checked(fc.oneof(scripted(everyday), anyOf(vocabulary.SCRIPTS)).map(send))],
    [2, scope.holdsExpiredKeys && chain(brief, wait, paused)],
    [25, prepared(onAnyPath(everyday, scope), make)],
    [10, specimen && prepared(anyOf(vocabulary.KEYS).map(send), specimen)],
    [12, fc.oneof(...KEY_NAMES.map((key) => volatile([key], make, "$ms")))],
    [5, fc.oneof(...KEY_NAMES.map(make))],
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

/** Reads everything that a sequence can have left behind. What loading counts and announces is left open. */
export function probes(scope: Scope, sequence: readonly Step[]): Step[] {
  const isReloaded = sequence.some(({ kind }) => kind === "reload");
  const reads = ["PTTL #", "TYPE #", "GET #", "HGETALL #", "LRANGE # 0 -1", "SMEMBERS #", "XRANGE # - +"];
  reads.push("ZRANGE # 0 -1 WITHSCORES", ...(scope.fieldDeadlines ? ["HPTTL # FIELDS 3 x y 7"] : []));
  const database = [
    ...(scope.holdsExpiredKeys ? ["DBSIZE"] : []),
    ...KEY_NAMES.flatMap((key) => reads.map((read) => read.replace("#", key))),
  ];
  const lines = scope.databases ? DATABASES.flatMap((index) => [`SELECT ${index}`, ...database]) : database;
  return [
    ...lines.map(command),
    ...(scope.counters && !isReloaded ? [command("INFO stats")] : []),
    ...(scope.notifications && !isReloaded ? [{ kind: "notifications" } as const] : []),
  ].filter(allowedIn(scope));
}

function allowedIn({ skipped }: Scope): (step: Step) => boolean {
  return (step) => {
    const inner = "words" in step ? [unwrapped(step.words)] : step.kind === "transaction" ? step.queued : [];
    return [...commandsOf(step), ...inner].every(([name]) => !skipped.has(name));
  };
}

/** Some sequences are reloaded on the way. */
function story(phrase: Phrase, { reloads }: Scope): Phrase {
  const upTo = (maxLength: number): Phrase =>
    fc.array(phrase, { maxLength, size: "max" }).map((parts) => parts.flat());
  return fc.oneof(
    { weight: 6, arbitrary: upTo(80) },
    ...reloads.map((how) => chain(upTo(40), reloading(how), upTo(10))),
  );
}

/** ZRANGESTORE of a long member, as specimens have them, crashes Redis 6.2.6. */
const withoutCrashes = (steps: Step[], { hasRedis62 }: Scope): Step[] =>
  hasRedis62 && steps.some(({ kind }) => kind === "specimen")
    ? steps.filter((step) => !commandsOf(step).flat().includes("ZRANGESTORE"))
    : steps;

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
        arbitrary: chain(opening(scope), story(phrases(theme, themes, scope), scope)),
      })),
    )
    .map((drawn) => withoutCrashes(drawn, scope).filter(allowedIn(scope)));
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
      "CLIENT|DEBUG|EVAL|FCALL|DBSIZE|INFO|WATCH|MULTI|EXEC|DISCARD",
    ].flatMap(namesIn),
  ),
].sort();
