import { HOUR_MS, LIFETIMES, SPECIMENS } from "../../src/core/index.ts";
import {
  clears,
  IF_MET,
  keepsIfTold,
  type Row,
  restores,
  setsIf,
  setsWithValue,
} from "../ttl-commands/table/handlings.ts";
import { type Circumstances, MISSING, PERMANENT } from "./axes.ts";
import type { Case } from "./cases.ts";

const PLAIN = SPECIMENS.slice(0, 1);

/** A key that has a deadline has ten hours left, so one of these lifetimes is shorter and the other longer. */
const [SHORTER, LONGER] = [HOUR_MS, 10 * HOUR_MS].map((leastMs) => LIFETIMES.find(({ ms }) => ms > leastMs));
const STATES: readonly Circumstances[] = [MISSING, PERMANENT, SHORTER].map((lifetime) => ({ lifetime }));

const lines = (...choices: readonly (readonly string[])[]): string =>
  choices
    .reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`.trim())))
    .join(",");

const across = (rows: readonly Row[], states = STATES): Case[] =>
  rows.flatMap((row) => states.map((under) => ({ call: { ...row, values: PLAIN }, under })));

const CONDITIONS = ["NX", "XX", "GT", "LT", "XX GT", "XX LT"];
const EXPIRING = ["EXPIRE key $s", "PEXPIRE key $ms", "EXPIREAT key @s", "PEXPIREAT key @ms"];
const ENDING = ["EXPIRE key 0", "PEXPIRE key -1", "EXPIREAT key 1", "PEXPIREAT key 1000"];
const SETS = lines(["SET key new"], ["", "NX", "XX"], ["", "GET"]).split(",");

/** Every combination of a command's options, on a missing key, a permanent one and one with a deadline. */
export const OPTION_CASES: readonly Case[] = [
  ...across(setsIf(lines(EXPIRING, CONDITIONS)), [...STATES.slice(1), { lifetime: LONGER }]),
  ...across(setsIf(lines(ENDING, CONDITIONS)), STATES.slice(1)),
  ...across(clears(lines(SETS), IF_MET)),
  ...across(keepsIfTold(lines(SETS, ["KEEPTTL"]), IF_MET)),
  ...across(setsWithValue(lines(SETS, ["EX $s", "PX $ms", "EXAT @s", "PXAT @ms", "PXAT 1000"]), IF_MET)),
  ...across(
    restores(
      lines(
        ["RESTORE key 0 $payload", "RESTORE key $ms $payload", "RESTORE key @ms $payload ABSTTL"],
        ["", "REPLACE"],
        ["", "IDLETIME 5"],
      ),
      IF_MET,
    ),
  ),
];
