import fc from "fast-check";
import { DATABASES, LIFETIMES, WRITTEN_STRINGS } from "../../core/circumstances/index.ts";
import { DUMPED_STRING } from "../../core/specimens.ts";
import { EMPTY_WORD, KEY_NAMES, SHORT_LIFETIMES_MS, type Words, wordsOf } from "./step.ts";

const pick = (...choices: (string | number)[]): fc.Arbitrary<string> =>
  fc.constantFrom(...choices).map(String);

const mostly = (usual: fc.Arbitrary<string>, rare: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  fc.oneof({ weight: 5, arbitrary: usual }, { weight: 1, arbitrary: rare });

// Drawn from a wide range, since GT and LT would decide a tie by whether a millisecond had passed.
const untiedSeconds = fc.integer({ min: 1000, max: 10_000_000 });

const aroundPowersOfTwo = LIFETIMES.map(({ ms }) => Math.floor(ms / 1000)).filter((seconds) => seconds > 0);
const longSeconds = fc.oneof(untiedSeconds, fc.constantFrom(...aroundPowersOfTwo));

// Just under a half and just under a whole second: TTL's rounding shows, and holds for a whole sequence.
const inMs = (seconds: fc.Arbitrary<number>): fc.Arbitrary<string> =>
  fc.tuple(seconds, pick(490, 990)).map(([whole, ms]) => `${whole}${ms}`);
const longMs = inMs(longSeconds);

const LARGEST = "9223372036854775807";
const written = WRITTEN_STRINGS.map(({ text }) => text || EMPTY_WORD);
const member = pick("x", "y", 7);
// Too long for a packed hash.
const item = mostly(member, pick("m".repeat(70)));

const PLACEHOLDERS: Readonly<Record<string, fc.Arbitrary<string>>> = {
  $key: pick(...KEY_NAMES),
  $member: member,
  $item: item,
  $fields: fc
    .array(item, { minLength: 1, maxLength: 2 })
    .map((all) => `FIELDS ${all.length} ${all.join(" ")}`),
  $text: mostly(pick(1, 10, "v"), pick("1.5", "007", "a\0b", LARGEST, ...written)),
  $integer: mostly(pick(1, -3, 0), pick(LARGEST, "1.5")),
  $exactText: mostly(pick(1, 10, "1.5"), pick("v", "007")),
  $exactFloat: mostly(pick("0.25", "-2", "1e3"), pick("inf", "x")),
  $index: pick(0, 0, 1, 2, -1, -1, -2),
  $score: mostly(pick(1, 2, "0.5", -1), pick("inf", "-inf", "0.1")),
  $bound: pick("-inf", "+inf", 1, "(1", 2),
  // The digest of "v", and one of no value.
  $digest: pick("f7042be43fb80714", "0000000000000000"),
  $payload: pick(DUMPED_STRING),
  $id: pick(1, 2, 3, "3-1", 4, 5, 0),
  $database: pick(...DATABASES),
  // Each member has its own place, so that no two are equally far from a centre.
  $place: pick("10.2 50.1 x", "11.3 50.7 y", "-70 -33 7"),
  $longMs: longMs,
  $untiedMs: inMs(untiedSeconds),
  $untiedSeconds: mostly(untiedSeconds.map(String), pick(0, -1)),
  $ms: mostly(
    fc.oneof(pick(...SHORT_LIFETIMES_MS), pick(...SHORT_LIFETIMES_MS), longMs),
    pick(0, -1, LARGEST),
  ),
  $seconds: mostly(longSeconds.map(String), pick(0, -1, "1.5", LARGEST)),
  // Long past, or in the year 2200.
  $unixSeconds: mostly(pick(7258118400, 7258118401), pick(1, 0, LARGEST)),
  $unixMs: mostly(pick(7258118400000, 7258118400500), pick(1000, -1, "9223372036854775001")),
};

const joined = (parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((words) => words.join(" "));

function word(text: string): fc.Arbitrary<string> {
  if (text === "$lifetime") return word("PX+$ms|px+$ms|EX+$seconds|PXAT+$unixMs|EXAT+$unixSeconds");
  if (text.endsWith("?")) return fc.oneof(fc.constant(""), word(text.slice(0, -1)));
  if (text.includes("|")) return fc.oneof(...text.split("|").map(word));
  if (/.\+./.test(text)) return joined(text.split("+").map(word));
  return PLACEHOLDERS[text] ?? fc.constant(text);
}

/** The commands that a template of the vocabulary stands for. */
export function expand(template: string): fc.Arbitrary<Words> {
  return joined(template.split(" ").map(word)).map(wordsOf);
}

/** The names of the commands in a template. */
export const namesIn = (template: string): string[] =>
  wordsOf(template)[0]
    .split("|")
    .map((choice) => choice.replace(/\+.*/, ""));
