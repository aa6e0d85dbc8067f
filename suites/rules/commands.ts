import type { Coverage, Rule } from "../../src/core/index.ts";
import { code, command, contract, detail, fieldOf, from, manual } from "./writing.ts";

const FAMILIES =
  "keys|strings|hashes|lists|sets|sorted-sets|streams|restore|scripts|set-ifeq|delifeq|delex|msetex|increx";
const TABLES = `ttl-commands/(${FAMILIES}|counters)(-effects|-held)?`;
const HASH_FIELDS = "ttl-commands/hash-(fields|get-and-set)(-effects)?";
const WITH_EFFECTS = `${TABLES}|${HASH_FIELDS}|ttl-commands/whole-keyspace`;

const table = (families: string): string => `ttl-commands/(${families})(-effects|-held)?`;
const reported = (names: string, observation?: RegExp): Coverage =>
  from(`ttl-commands/reported-(${names})`, observation);

/** Cells whose command line starts so, alone or in a script. */
const cells = (line: string, state = "[^,]*"): Coverage =>
  from(TABLES, new RegExp(`^(EVAL \\S+ 0 )?(${line})\\b[^,]*, on ${state}$`));

/** A command that is wrong on a key without a deadline is not wrong about deadlines. */
const besideCell = (state: RegExp, control: string, rule: Rule): Rule => ({
  ...rule,
  control: (name) => name.replace(state, control),
});

/** A key that is left behind, or has another type, is one fault under many commands. Any other is its command's. */
const bySymptom = (rule: Rule): Rule => ({
  ...rule,
  symptom(observation, differences) {
    const typed = differences.find(({ path }) => path.at(-1) === "type");
    if (typed) return `${typed.oracle} as ${typed.subject}`;
    const isLeft = differences.every(
      ({ path, oracle }) => path.length === 1 && path[0] !== "reply" && oracle === null,
    );
    return isLeft ? "left behind" : (/^[A-Z]+/.exec(observation)?.[0] ?? "");
  },
});

/** The first rule that names an observation has it, so the order counts. */
export const COMMAND_RULES: readonly Rule[] = [
  contract(
    "command-events",
    "Each command sends Redis's keyspace notifications, in Redis's order.",
    manual("develop/pubsub/keyspace-notifications"),
    fieldOf(WITH_EFFECTS, "events"),
  ),
  detail(
    "hit-and-miss-counters",
    "Reads count as hits or misses, and writes as neither.",
    command("info"),
    fieldOf(WITH_EFFECTS, "keyspace_hits|keyspace_misses"),
  ),
  detail(
    "expired-counter",
    "INFO counts each key or field that expired, once, and no other deletion.",
    command("info"),
    fieldOf(WITH_EFFECTS, "expired_keys"),
    from(
      "lazy-expiry/writes-on-held-key|mass-expiry/.*|clients/pause-holds-expiry|replication/promotion|persistence/primary-loads-snapshot",
      /counted as expired|^expired_keys|^expired while/,
    ),
    from("active-cycle/expired-fields-counter|deletions/counters"),
  ),
  detail(
    "lookup-deletes",
    "An expired key stays in memory until a lookup or the cycle finds it, and a lookup deletes it.",
    code("db.c"),
    fieldOf(WITH_EFFECTS, "keys_held"),
    from(
      "lazy-expiry/(reads-after-deadline|reads-on-held-key|exists-on-expired-key|keyspace-commands)|ttl-commands/whole-keyspace",
      /keys deleted$|^keys held|^DBSIZE/,
    ),
    from("lazy-expiry/untouched-without-cycle"),
    reported("scan-match-leaves-other-expired-keys"),
  ),
  detail(
    "encodings",
    "OBJECT ENCODING and DUMP give Redis's own forms of a value.",
    command("object-encoding"),
    cells("OBJECT ENCODING"),
    cells("DUMP", "(live|permanent) .*"),
  ),
  besideCell(
    /expired .*/,
    "a missing key",
    contract(
      "expired-reads-as-missing",
      "A key past its deadline is missing to every command, and a write inherits nothing from it.",
      command("expire"),
      from(TABLES, /, on expired /),
      from("lazy-expiry/((reads|writes)-(after-deadline|on-held-key)|exists-on-expired-key|one-second-late)"),
      from("ttl-commands/databases", /expired/),
      reported("type-of-expired-key|write-over-expired-collection|expire-cannot-revive"),
      reported("exists-does-not-touch", /^\d/),
    ),
  ),
  contract(
    "listings-hide-expired",
    "KEYS, SCAN and RANDOMKEY never name an expired key.",
    command("scan"),
    from("lazy-expiry/keyspace-commands|ttl-commands/whole-keyspace"),
    reported("keys-hides-expired"),
  ),
  contract(
    "nx-sees-every-type",
    "A write with NX leaves a key of any type alone.",
    command("setnx"),
    from(table("strings|msetex"), /^(M?SETNX|M?SET(EX)? .* NX)\b.*, on live list$/),
  ),
  contract(
    "wrong-type-refused",
    "A command on a live key of another type is refused, or replaces it, as in Redis.",
    manual("develop/data-types"),
    from(table("strings|scripts|set-ifeq|delifeq|delex|msetex|increx"), /, on live list$/),
    from(table("hashes|lists|sets|sorted-sets|streams"), /, on live string$/),
  ),
  contract(
    "past-deadline-deletes",
    "A deadline that is already over deletes the key at once.",
    command("expire"),
    cells("EXPIRE key (0|-1)|PEXPIREAT key 1000|[A-Z]+ [^,]*PXAT 1000|RESTORE key 1000"),
    reported("past-deadline-respects-conditions|restore-past-deadline-stores-nothing"),
  ),
  contract(
    "expire-conditions",
    "NX, XX, GT and LT decide whether a deadline is set, and a permanent key counts as the latest.",
    command("expire"),
    cells("EXPIRE key \\d+ (NX|XX|GT|LT)"),
    from("ttl-commands/exact-deadlines", /GT$|LT$/),
    reported("conditions-on-every-expire-command|conflicting-conditions"),
  ),
  contract(
    "expire-sets-deadline",
    "EXPIRE and its kin give a key that exists a new deadline.",
    command("expire"),
    cells("P?EXPIRE(AT)?"),
  ),
  contract(
    "time-left",
    "TTL and its kin give the time left or the deadline, -1 without one and -2 without a key.",
    command("ttl"),
    cells("P?TTL|P?EXPIRETIME"),
    reported("ttl-rounds-to-nearest"),
  ),
  contract(
    "persist",
    "PERSIST removes a deadline, and says whether there was one.",
    command("persist"),
    cells("PERSIST"),
  ),
  contract(
    "getex",
    "GETEX reads a value and sets, keeps or removes its deadline.",
    command("getex"),
    cells("GETEX"),
  ),
  contract(
    "set-keepttl",
    "SET with KEEPTTL keeps the key's deadline.",
    command("set"),
    cells("M?SET(EX)? [^,]*KEEPTTL"),
    reported("set-keepttl"),
  ),
  contract(
    "set-with-lifetime",
    "A write with a lifetime sets the value and the deadline together.",
    command("set"),
    cells("P?SETEX|(SET|MSETEX|INCREX) [^,]*(EX|PXAT)"),
    reported("lower-case-expiry-option"),
  ),
  contract(
    "overwrite-clears-deadline",
    "A command that replaces a whole value removes its deadline.",
    command("expire"),
    cells("SET|GETSET|MSET|MSETEX|BITOP|SORT|[SZ](UNION|INTER|DIFF|RANGE)STORE", "live .*"),
    reported("store-clears-target-deadline"),
  ),
  contract(
    "deadline-follows-value",
    "RENAME, COPY, MOVE and SWAPDB carry a deadline along.",
    command("rename"),
    cells("RENAME|RENAMENX|COPY"),
    from("ttl-commands/databases"),
    reported("rename-moves-deadline"),
  ),
  contract(
    "restore-sets-deadline",
    "RESTORE gives a key the lifetime or deadline that it is told.",
    command("restore"),
    cells("RESTORE"),
  ),
  besideCell(
    /, on live /,
    ", on permanent ",
    contract(
      "edit-keeps-deadline",
      "Reading or editing a value keeps its deadline, and the deadline goes with the key.",
      command("expire"),
      from(TABLES, /, on live /),
      from("ttl-commands/blocked-clients"),
      reported("rotate-single-item-list"),
    ),
  ),
  contract(
    "exact-deadlines",
    "A deadline keeps its millisecond wherever it is carried, and EXPIRETIME rounds it to the nearest second.",
    command("pexpiretime"),
    from("ttl-commands/exact-deadlines"),
  ),
  bySymptom(
    contract(
      "ordinary-replies",
      "Deadlines aside, a command answers and writes as in Redis.",
      manual("commands"),
      fieldOf(TABLES, "\\w+\\.(type|holds)", /, on (live|permanent) /),
      fieldOf(
        table("hashes|lists|sets|sorted-sets|streams"),
        "reply",
        /^(?!TTL|PERSIST|EXPIRE).*, on live (?!string)/,
      ),
      from(TABLES),
      from("lazy-expiry/.*", /never existed$/),
      from("throughput/pipelined-writes-are-kept|ttl-commands/zero-bytes"),
    ),
  ),
  detail(
    "extreme-lifetimes",
    "Lifetimes near the ends of 53 and 64 bits are kept exactly, or refused, as in Redis.",
    code("expire.c"),
    from("ttl-commands/boundary-numbers", /\d{16}/),
    from("ttl-commands/exact-deadlines", /\d{16}/),
  ),
  contract(
    "valid-lifetimes",
    "A lifetime is a whole number that fits. Any other is refused, and none wraps round.",
    command("expire"),
    from("ttl-commands/boundary-numbers"),
    reported("deadline-beyond-32-bit-seconds|expire-seconds-overflow"),
  ),
  contract(
    "option-parsing",
    "Options that conflict or make no sense are refused, and change nothing.",
    command("set"),
    from("ttl-commands/options"),
  ),
  contract(
    "connection-outlasts-errors",
    "A connection stays open after an error reply.",
    manual("develop/reference/protocol-spec"),
    from("ttl-commands/after-an-error"),
  ),
  contract(
    "field-deadlines",
    "A hash field has a deadline of its own, which commands set, keep and clear.",
    command("hexpire"),
    from(`${HASH_FIELDS}|ttl-commands/hash-field-sweep`),
    reported("hash-edits-keep-both-deadlines"),
  ),
  detail(
    "frozen-lifetimes",
    "Lifetimes do not shrink inside a script or a transaction.",
    code("server.c"),
    reported("script-sees-one-instant", /time left|one deadline/),
    reported("transaction-sees-one-instant", /PTTL/),
  ),
  contract(
    "one-instant",
    "No key expires in the middle of a script or a transaction.",
    manual("develop/programmability/eval-intro"),
    reported("(script|transaction)-sees-one-instant"),
  ),
];
