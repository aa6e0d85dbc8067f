import { max, min, sum } from "simple-statistics";
import {
  type Claim,
  claim,
  decide,
  decideParts,
  figure,
  isErrorReply,
  percent,
  undecided,
} from "../../src/core/index.ts";
import { shown } from "../support/shown.ts";
import expiredVictims, { BLIND_TO_DEADLINES } from "./expired-victims.ts";
import expiryMakesRoom, { BATCHES } from "./expiry-makes-room.ts";
import limitOf2mb from "./limit-of-2mb.ts";
import limitOf128kb, { GROUP_SIZE } from "./limit-of-128kb.ts";
import { ALLKEYS, VOLATILE } from "./policies.ts";
import timeLeft, { VICTIMS } from "./time-left.ts";
import untilUnderTheLimit, { KEYS, SHORTFALL_BYTES } from "./until-under-the-limit.ts";
import { victimsUnder } from "./victims.ts";

/** A policy that is blind to a difference between two halves takes from each about equally. */
const isEven = (share: number): boolean => Math.abs(share - 0.5) < 0.1;
/** Nearer to always choosing right than to choosing blindly. */
const CLEAR_PREFERENCE = 0.75;
/** Client buffers move used memory by some tens of kilobytes between two commands. */
const BUFFER_BYTES = 100_000;
const ARTICLE_KEYS_IN_2MB = 78;

const range = (shares: number[]): string => `${percent(min(shares))} to ${percent(max(shares))}`;

export const claims: readonly Claim[] = [
  claim({
    id: "a-eviction-ignores-expiry",
    article: "A",
    section: "6",
    statement: "When memory runs short, eviction removes keys whether or not they have expired.",
    reading: "A policy is blind to expiry if 40% to 60% of its victims come from the expired half.",
    scenarios: [expiredVictims],
    judge(seen) {
      const shares = BLIND_TO_DEADLINES.map((policy) =>
        seen.number(`${policy}: share of victims that had expired`),
      );
      return decide(
        shares.every(isEven),
        `With half of the keys expired, those made up ${range(shares)} of the victims under LRU, LFU and random eviction (${percent(seen.number("volatile-ttl: share of victims that had expired"))} under volatile-ttl).`,
      );
    },
  }),
  claim({
    id: "b-default-noeviction",
    article: "B",
    section: "2.1",
    statement:
      "The default policy is noeviction, which rejects writes with an OOM error when memory is full.",
    scenarios: [limitOf2mb],
    judge(seen) {
      const setting = seen.value("policy");
      const policy = Array.isArray(setting) ? setting[1] : setting;
      const reply = seen.value("reply to the next write");
      return decideParts(
        [policy === "noeviction", isErrorReply(reply) && reply.error.startsWith("OOM")],
        `The default policy is ${policy}; filling 2 MB under noeviction evicted ${figure(seen.number("evicted_keys"))} keys and ended in ${isErrorReply(reply) ? shown(reply.error) : "no error"}.`,
      );
    },
  }),
  claim({
    id: "b-78-keys-in-2mb",
    article: "B",
    section: "2.1",
    statement: "With maxmemory at 2 MB, 78 keys of 10 KB fit and the 79th write fails.",
    reading:
      "The count is what 2 MB leaves beside the empty server, whose size depends on the build. Another count on " +
      "another build refutes nothing, so only a server that refuses no write can refute it.",
    scenarios: [limitOf2mb],
    judge(seen) {
      const fit = seen.number("keys that fit in 2 MB");
      if (!isErrorReply(seen.value("reply to the next write"))) {
        return decide(false, `None of ${figure(fit)} writes of 10 KB failed.`);
      }
      const emptyMb = seen.number("bytes used by the empty server") / 2 ** 20;
      const measured = `A write failed after ${fit} keys, beside an empty server of ${figure(emptyMb)} MB.`;
      if (fit === ARTICLE_KEYS_IN_2MB) return decide(true, measured);
      const articleEmptyMb = 2 - (ARTICLE_KEYS_IN_2MB * (2 - emptyMb)) / fit;
      return undecided(
        `No experiment can decide the count without the article's build. ${measured} 78 would fit beside one of ${figure(articleEmptyMb)} MB.`,
      );
    },
  }),
  claim({
    id: "b-volatile-128kb",
    article: "B",
    section: "2.1",
    statement: "Under volatile-lru with maxmemory 128 KB, all 10 keys with a TTL go and all 10 without stay.",
    scenarios: [limitOf128kb],
    judge(seen) {
      const withTtl = seen.number("volatile-lru: keys with a TTL left");
      const withoutTtl = seen.number("volatile-lru: keys without a TTL left");
      const underAllkeys =
        seen.number("allkeys-lru: keys with a TTL left") +
        seen.number("allkeys-lru: keys without a TTL left");
      return decideParts(
        [withTtl === 0, withoutTtl === GROUP_SIZE],
        `${withTtl} of 10 keys with a TTL and ${withoutTtl} of 10 without stayed. The empty server alone takes ${figure(seen.number("bytes used by the empty server") / 1024)} KB, and at this limit allkeys-lru kept ${underAllkeys} of 20.`,
      );
    },
  }),
  claim({
    id: "b-volatile-spares-no-ttl",
    article: "B",
    section: "2.1",
    statement: "The volatile policies never evict keys without a TTL.",
    scenarios: VOLATILE.map((policy) => victimsUnder(policy)),
    judge(...policies) {
      const total = (kind: "with" | "without"): number =>
        sum(policies.map((seen) => seen.number(`keys ${kind} a TTL evicted`)));
      const permanent = total("without");
      return decide(
        permanent === 0,
        `The four volatile policies evicted ${figure(total("with"))} keys with a TTL and ${figure(permanent)} without, from equal numbers of each.`,
      );
    },
  }),
  claim({
    id: "b-allkeys-any-key",
    article: "B",
    section: "2.1",
    statement: "The allkeys policies evict keys with and without a TTL alike.",
    reading: "Alike means that 40% to 60% of the victims come from each half.",
    scenarios: ALLKEYS.map((policy) => victimsUnder(policy)),
    judge(...policies) {
      const shares = policies.map((seen) => seen.number("share of victims with a TTL"));
      return decide(
        shares.every(isEven),
        `With a TTL on half of the keys, those made up ${range(shares)} of the victims of the three allkeys policies.`,
      );
    },
  }),
  claim({
    id: "b-volatile-ttl-shortest",
    article: "B",
    section: "2.1",
    statement: "volatile-ttl evicts the keys with the least time left.",
    reading:
      "Sampling may miss some, so over 75% of the victims have to come from the half that is due sooner.",
    scenarios: [timeLeft],
    judge(seen) {
      const share = seen.number("volatile-ttl: share of victims from the half due sooner");
      return decide(
        share > CLEAR_PREFERENCE,
        `When half of the keys had to go, ${percent(share)} of the victims came from the half with less time left; an exact order gives 100%, a blind choice 50%.`,
      );
    },
  }),
  claim({
    id: "b-evicts-until-under-limit",
    article: "B",
    section: "2.2; 3",
    statement:
      "Eviction never runs while memory is below maxmemory; above it, it goes on until memory is below again.",
    scenarios: [untilUnderTheLimit],
    judge(seen) {
      const below = seen.number("keys evicted below the limit");
      const freeBytes = seen.number("bytes left free");
      return decideParts(
        [below === 0, Math.abs(freeBytes) < BUFFER_BYTES],
        `Of ${KEYS.size} keys of 10 KB, ${below} went below the limit and ${seen.number("keys evicted above the limit")} at ${figure(SHORTFALL_BYTES)} bytes above it, which left used memory ${figure(Math.abs(freeBytes))} bytes from the limit.`,
      );
    },
  }),
  claim({
    id: "b-expired-can-be-evicted",
    article: "B",
    section: "3",
    statement: "A key can expire, stay in memory, and later be removed by eviction.",
    scenarios: [expiredVictims],
    judge(seen) {
      const removed = seen.number("allkeys-lru: expired keys removed");
      const asExpired = seen.number("allkeys-lru: expired_keys");
      return decide(
        removed > asExpired,
        `With the cycle off, a lower maxmemory removed ${figure(removed)} expired keys under allkeys-lru, of which ${figure(asExpired)} counted in expired_keys and the rest in evicted_keys.`,
      );
    },
  }),
  claim({
    id: "b-expiry-spares-eviction",
    article: "B",
    section: "3.1",
    statement: "When the cycle frees expired keys in time, eviction does not have to run.",
    scenarios: [expiryMakesRoom],
    judge(seen) {
      const short = seen.number("short TTL: keys evicted");
      const long = seen.number("long TTL: keys evicted");
      return decide(
        short === 0 && long > 0,
        `${BATCHES} batches written into room for 1.5 caused ${figure(short)} evictions when each expired before the next, and ${figure(long)} when none did.`,
      );
    },
  }),
  claim({
    id: "b-evicted-not-expired",
    article: "B",
    section: "3.1",
    statement:
      "Volatile policies can evict keys that have not expired, and the LRU, LFU and random ones do not favour keys about to expire.",
    reading: "A policy favours neither half if 40% to 60% of its victims come from each.",
    scenarios: [timeLeft, victimsUnder("volatile-lru")],
    judge(order, victims) {
      const live = victims.number("keys with a TTL evicted");
      const shares = VOLATILE.filter((policy) => policy !== "volatile-ttl").map((policy) =>
        order.number(`${policy}: share of victims from the half due sooner`),
      );
      return decideParts(
        [live > 0, shares.every(isEven)],
        `volatile-lru evicted ${figure(live)} keys that had over 15 minutes left. Of ${figure(VICTIMS)} victims of each of the three policies, ${range(shares)} came from the half of the keys due sooner.`,
      );
    },
  }),
];
