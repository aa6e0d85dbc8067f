import type { Suite } from "../../src/core/index.ts";
import afterAnError from "./after-an-error.ts";
import blockedClients from "./blocked-clients.ts";
import blockedReaders from "./blocked-readers.ts";
import boundaryNumbers from "./boundary-numbers.ts";
import databases from "./databases.ts";
import encodings from "./encodings.ts";
import exactDeadlines from "./exact-deadlines.ts";
import { hashFieldSweep, hashFields } from "./hash-fields.ts";
import keysByPattern from "./keys-by-pattern.ts";
import options from "./options.ts";
import plainCalls from "./plain-calls.ts";
import frozenTime from "./reported/frozen-time.ts";
import heldAndRestored from "./reported/held-and-restored.ts";
import numbersAndOptions from "./reported/numbers-and-options.ts";
import outOfMemory from "./reported/out-of-memory.ts";
import pastTheDeadline from "./reported/past-the-deadline.ts";
import timed from "./reported/timed.ts";
import { counters, table } from "./table/index.ts";
import { watchedKeyAlreadyExpired, watchedKeyChanges } from "./watch.ts";
import wholeKeyspace from "./whole-keyspace.ts";
import zeroBytes from "./zero-bytes.ts";

export default {
  name: "ttl-commands",
  about: "What each command does to a deadline, and with a key that is past it.",
  scenarios: [
    plainCalls,
    ...table,
    counters,
    encodings,
    boundaryNumbers,
    options,
    afterAnError,
    exactDeadlines,
    databases,
    wholeKeyspace,
    keysByPattern,
    watchedKeyChanges,
    watchedKeyAlreadyExpired,
    blockedClients,
    ...blockedReaders,
    zeroBytes,
    ...hashFields,
    hashFieldSweep,
    ...pastTheDeadline,
    ...numbersAndOptions,
    ...outOfMemory,
    ...timed,
    ...frozenTime,
    ...heldAndRestored,
  ],
  claims: [],
} satisfies Suite;
