import {
  errorPrefix,
  isErrorReply,
  type Scenario,
  type Session,
  type Suite,
  scenario,
  typed,
  type Value,
} from "../../src/core/index.ts";
import { EXPIRED, MISSING } from "./axes.ts";
import { bearingOf, nameOf, nameOfLone, rulesOfCalls } from "./bearing.ts";
import { type Case, casesOf, LONE_CASES } from "./cases.ts";
import { OPTION_CASES } from "./options.ts";
import { Player } from "./player.ts";
import removals from "./removals.ts";
import repeated from "./repeated.ts";
import { replacedBy } from "./replaced.ts";
import replicaReads from "./replica-reads.ts";
import { FAMILIES, type Family } from "./rows.ts";
import victims from "./victims.ts";
import witnesses from "./witnesses.ts";

/** A script wraps an error in words of its own, and `ttl-commands` compares the plain ones. */
const ANY_WORDS = errorPrefix(0);

const eachAlone = scenario({
  id: "circumstances/each-alone",
  about:
    "A key takes a deadline in each circumstance by itself. One that fails here explains the cases that have it.",
  rules: rulesOfCalls(LONE_CASES.map(({ call }) => call)),
  async run(redis) {
    const player = await Player.on(redis);
    const control = nameOfLone(LONE_CASES[0] as Case);
    for (const tried of LONE_CASES) {
      const bearing = { ...bearingOf(tried), control };
      await player.play(tried, (outcome) =>
        redis.record(bearing, nameOfLone(tried), outcome as Value, ANY_WORDS),
      );
    }
  },
});

async function playAndRecord(redis: Session, cases: readonly Case[]): Promise<void> {
  const player = await Player.on(redis);
  for (const tried of cases)
    await player.play(tried, (outcome) =>
      redis.record(bearingOf(tried), nameOf(tried), outcome as Value, ANY_WORDS),
    );
}

const options = scenario({
  id: "circumstances/options",
  about:
    "Each combination of the options of EXPIRE, SET and RESTORE, with a deadline that is earlier, later or over.",
  rules: rulesOfCalls(OPTION_CASES.map(({ call }) => call)),
  run: (redis) => playAndRecord(redis, OPTION_CASES),
});

const ofFamily = (family: Family): Scenario =>
  scenario({
    id: `circumstances/${family.name}`,
    about: "Each command's reply and the deadlines that it leaves, to the millisecond, in each circumstance.",
    rules: rulesOfCalls(family.calls, family.calls[0]?.isOnField ? [{}] : [{}, { lifetime: EXPIRED }]),
    replaces: replacedBy(family.name),
    needs: family.needsDatabases ? ["databases"] : [],
    probes: family.probe ? [typed(family.probe)] : [],
    run: (redis) => playAndRecord(redis, casesOf(family)),
  });

/**
 * Plays the cases that change a key, records nothing, and leaves the keys behind. `isChosen` gets each case's place
 * among those of its command.
 */
export async function playCases(
  redis: Session,
  isChosen: (place: number, tried: Case) => boolean,
  onSent: Player["onSent"],
): Promise<void> {
  const player = await Player.on(redis);
  player.onSent = onSent;
  for (const family of FAMILIES) {
    if (family.probe && isErrorReply(await redis.attempt(...typed(family.probe)))) continue;
    for (const call of family.calls.filter(({ isRead }) => !isRead)) {
      const own = casesOf(family).filter((it) => it.call === call && it.under.lifetime !== MISSING);
      for (const tried of own.filter((it, place) => isChosen(place, it))) await player.play(tried);
    }
  }
  redis.beginCase();
}

export default {
  name: "circumstances",
  about: "What each command does to a deadline across generated values, keys, lifetimes and paths.",
  scenarios: [
    eachAlone,
    options,
    ...FAMILIES.map(ofFamily),
    ...witnesses,
    ...removals,
    ...victims,
    ...replicaReads,
    repeated,
  ],
  claims: [],
} satisfies Suite;
