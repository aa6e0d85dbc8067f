import type { Session, Story } from "../../src/core/index.ts";
import { bytesOf } from "../../src/core/transcript-text.ts";
import { EXPIRED } from "../circumstances/axes.ts";
import { nameOf } from "../circumstances/bearing.ts";
import type { Case } from "../circumstances/cases.ts";
import { playCases } from "../circumstances/index.ts";
import { type Key, stopSweeping } from "./keyspace.ts";
import { BY_TYPE, type Cases } from "./observations.ts";

/** The whole table would take longer than all other copies together. */
const ONE_CASE_IN = 3;
/** A lifetime under a second is over by then, also as a deadline in whole seconds. */
const BRIEF_MS = 2000;
/** Longer than a trial. */
const LASTING_MS = 600_000;

/** A key that may die while the copies are made would show one fault now in this way, and now in that. */
function isBriefOrLasting({ under }: Case): boolean {
  const ms = under.lifetime?.ms ?? LASTING_MS;
  return ms < BRIEF_MS || ms >= LASTING_MS;
}

/** Each case on an expired key is played, because that key's deletion has to reach the copy first. */
const isChosen = (place: number, tried: Case): boolean =>
  tried.under.lifetime === EXPIRED || (place % ONE_CASE_IN === 0 && isBriefOrLasting(tried));

interface Origin {
  readonly tried: Case;
  readonly story: Story;
}

export async function playGeneratedCases(redis: Session): Promise<Cases> {
  await stopSweeping(redis);
  const origins = new Map<string, Origin>();
  await playCases(redis, isChosen, (tried, keys) => {
    const origin = { tried, story: redis.storySoFar() };
    for (const name of [...keys.values()].map(bytesOf))
      origins.set(name, origin).set(`${tried.under.database?.index ?? 0} ${name}`, origin);
  });
  await redis.wait(BRIEF_MS);
  // The empty name is in several databases, and any other may have been moved to another.
  const originOf = ({ database, name }: Key): Origin | undefined =>
    origins.get(`${database} ${name}`) ?? origins.get(name);
  return {
    ...BY_TYPE,
    nameOf(key) {
      const origin = originOf(key);
      return origin && nameOf(origin.tried);
    },
    storyOf(key) {
      const story = originOf(key)?.story;
      return story && [...story, BRIEF_MS, ["SELECT", key.database]];
    },
  };
}
