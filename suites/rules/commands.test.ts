import { expect, test } from "vitest";
import * as broken from "../../src/dev/testing/broken-commands.ts";
import { timeMovesInside } from "../../src/dev/testing/broken-features.ts";
import { dbsizeHidesExpired } from "../../src/dev/testing/broken-witnesses.ts";
import { brokenRules } from "../../src/dev/testing/harness.ts";
import { PLANTED_BUGS } from "../../src/dev/testing/planted-bugs.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import suite from "../ttl-commands/index.ts";
import { COMMAND_RULES } from "./commands.ts";

const seenIn = (name, engine, rest = {}) => ({ engine, scenario: `ttl-commands/${name}`, ...rest });

testBreakers(COMMAND_RULES, {
  commandEvents: seenIn("keys-effects", broken.announcesDeletionAsExpiry),
  hitAndMissCounters: seenIn("hashes-effects", broken.countsNoMisses),
  expiredCounter: seenIn("hashes-held", broken.countsExpiryTwice),
  lookupDeletes: seenIn("reported-scan-match-leaves-other-expired-keys", broken.scanSweeps),
  dbsizeCountsExpired: seenIn("whole-keyspace", dbsizeHidesExpired),
  encodings: seenIn("encodings", broken.packsAsZiplists),
  expiredReadsAsMissing: seenIn("keys-held", PLANTED_BUGS["TYPE sees an expired key"]),
  listingsHideExpired: seenIn("whole-keyspace", PLANTED_BUGS["KEYS lists an expired key"]),
  nxSeesEveryType: seenIn("strings", broken.setnxSeesOnlyStrings),
  wrongTypeRefused: seenIn("strings", broken.appendReplacesOtherTypes),
  pastDeadlineDeletes: seenIn("keys", broken.expireOfZeroPersists),
  expireConditions: seenIn("keys", broken.expireIgnoresGt),
  expireSetsDeadline: seenIn("keys", broken.expireatSetsNothing),
  timeLeft: seenIn("reported-ttl-rounds-to-nearest", PLANTED_BUGS["TTL rounds down"]),
  persist: seenIn("keys", broken.persistKeepsDeadline),
  getex: seenIn("strings", broken.getexIgnoresPersist),
  setKeepttl: seenIn("strings", broken.setIgnoresKeepttl),
  setWithLifetime: seenIn("strings", broken.psetexSetsNoDeadline),
  overwriteClearsDeadline: seenIn("strings", PLANTED_BUGS["GETSET keeps the deadline"]),
  deadlineFollowsValue: seenIn("exact-deadlines", PLANTED_BUGS["RENAME loses the deadline"]),
  restoreSetsDeadline: seenIn("restore", broken.restoreSetsNoDeadline),
  editKeepsDeadline: seenIn("strings", PLANTED_BUGS["INCR loses the deadline"]),
  exactDeadlines: seenIn("exact-deadlines", broken.copyRoundsDeadline),
  ordinaryReplies: seenIn("strings", broken.decrbyAdds),
  extremeLifetimes: seenIn("exact-deadlines", broken.roundsHugeDeadlines),
  validLifetimes: seenIn("boundary-numbers", broken.takesFractions),
  optionParsing: seenIn("options", broken.setIgnoresXxBesideNx),
  connectionOutlastsErrors: seenIn("after-an-error", broken.hangsUpAfterErrors),
  fieldDeadlines: seenIn("hash-fields", broken.hpersistKeepsDeadline, { profile: "7.4" }),
  frozenLifetimes: seenIn("reported-transaction-sees-one-instant", timeMovesInside),
  oneInstant: seenIn("reported-script-sees-one-instant", broken.expiresInsideScripts),
});

test.each(["lists", "blocked-clients"])(
  "a deadline that BLMOVE carries to its destination is no ordinary reply, in %s",
  async (name) => {
    const scenarios = suite.scenarios.filter(({ id }) => id === `ttl-commands/${name}`);
    expect(await brokenRules(scenarios, broken.blmoveCarriesDeadline)).toEqual(["edit-keeps-deadline"]);
  },
);
