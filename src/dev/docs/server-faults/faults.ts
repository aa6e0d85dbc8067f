/** Something that a released server does wrong, by a rule that needs no oracle. */
export interface ServerFault {
  readonly id: string;
  readonly title: string;
  readonly says: string;
  /** A public report of it. */
  readonly source?: string;
  /** The server's own arguments. */
  readonly server: string;
  /** A second server, on `REPLICA_PORT`, follows the first. */
  readonly hasReplica?: boolean;
  /** Lines for a shell. The last asks the question, which may have been asked before too. */
  readonly script: readonly string[];
  /** The right answer, as redis-cli prints it. */
  readonly wanted: string;
  /** Where the suites meet it: the observations, and the title of their finding. */
  readonly shownBy?: { readonly observation: RegExp; readonly finding: RegExp };
}

/** As scripts give it. */
export const REPLICA_PORT = "6380";
const ON_REPLICA = `redis-cli -p ${REPLICA_PORT}`;

/** A line that starts with a Redis command is given to redis-cli. */
const lines = (text: string): string[] =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => (/^[A-Z]/.test(line) ? `redis-cli ${line}` : line));

const WITH_LOG = "--appendonly yes --enable-debug-command yes";

/** The question is asked before and after the log is replayed, as a restart would replay it. */
const acrossReplay = (writes: string, question: string): Pick<ServerFault, "server" | "script"> => ({
  server: WITH_LOG,
  script: lines([writes, question, "DEBUG LOADAOF", question].join("\n")),
});

/** Without the cycle, an expired field is sure to be held when the next command meets it. */
const HOLD = "DEBUG SET-ACTIVE-EXPIRE 0";

const overExpiredField = (option: string): Pick<ServerFault, "server" | "script"> =>
  acrossReplay(
    `${HOLD}
    HSET h f 5
    EXPIREAT h 4000000000
    HPEXPIRE h 1 FIELDS 1 f
    sleep 0.1
    HSETEX h ${option} FIELDS 1 f 7`,
    "EXPIRETIME h",
  );

export const SERVER_FAULTS: readonly ServerFault[] = [
  {
    id: "log-loses-persisted-field",
    title: "A replayed log loses a field that HPERSIST made permanent",
    says: "Once the field's former deadline has passed, a replay of the log deletes the field.",
    ...acrossReplay(
      `HSET h f 5
      HPEXPIRE h 1500 FIELDS 1 f
      HPERSIST h FIELDS 1 f
      sleep 1.6`,
      "HGET h f",
    ),
    wanted: '"5"',
    shownBy: { observation: /^log: (HPERSIST|HGETEX PERSIST)$/, finding: /loses a live/ },
  },
  {
    id: "late-replica-loses-persisted-field",
    title: "A replica that lags loses a field that HPERSIST made permanent",
    says: "The field's former deadline has passed when the replica gets to it. Here a pause makes the replica lag.",
    server: "",
    hasReplica: true,
    script: lines(`HSET h f 5
      ${ON_REPLICA} CLIENT PAUSE 3000
      HPEXPIRE h 1000 FIELDS 1 f
      HPERSIST h FIELDS 1 f
      sleep 3.5
      HGET h f
      ${ON_REPLICA} HGET h f`),
    wanted: '"5"',
  },
  {
    id: "log-changes-sum",
    title: "A replayed log gives HINCRBY another sum",
    says: "The field's deadline was put off after the increment. Once the first deadline has passed, a replay counts from zero.",
    ...acrossReplay(
      `HSET h f 5
      HPEXPIRE h 1500 FIELDS 1 f
      HINCRBY h f 1
      HEXPIRE h 600 FIELDS 1 f
      sleep 1.6`,
      "HGET h f",
    ),
    wanted: '"6"',
    shownBy: { observation: /^log: HINCRBY$/, finding: /changes a hash field's value/ },
  },
  {
    id: "log-drops-conditional-write",
    title: "A replayed log drops what HSETEX FXX wrote",
    says: "The write gave the field a new value and a later deadline. Once the first deadline has passed, a replay leaves no field.",
    ...acrossReplay(
      `HSET h f 5
      HPEXPIRE h 1500 FIELDS 1 f
      HSETEX h FXX EX 600 FIELDS 1 f 7
      sleep 1.6`,
      "HGET h f",
    ),
    wanted: '"7"',
    shownBy: { observation: /^log: HSETEX FXX$/, finding: /loses a live/ },
  },
  {
    id: "log-loses-key-deadline-fnx",
    title: "After HSETEX FNX, a replayed log loses the key's deadline",
    says: "The write met a hash whose only field had expired. The server keeps the key's deadline, and its log does not.",
    ...overExpiredField("FNX"),
    wanted: "(integer) 4000000000",
    shownBy: { observation: /: HSETEX FNX$/, finding: /loses a key's deadline/ },
  },
  {
    id: "log-loses-key-deadline-keepttl",
    title: "After HSETEX KEEPTTL, a replayed log loses the key's deadline",
    says: "The write met a hash whose only field had expired. The server keeps the key's deadline, and its log does not.",
    ...overExpiredField("KEEPTTL"),
    wanted: "(integer) 4000000000",
    shownBy: { observation: /: HSETEX KEEPTTL$/, finding: /loses a key's deadline/ },
  },
  {
    id: "log-revives-field",
    title: "A replayed log brings back an expired field",
    says: "HPERSIST named an expired field beside a live one. The server leaves the first dead, and a replay makes it permanent.",
    source: "https://github.com/valkey-io/valkey/issues/4732",
    ...acrossReplay(
      `${HOLD}
      HSET h dead 5 live 6
      HPEXPIRE h 1 FIELDS 1 dead
      HEXPIRE h 600 FIELDS 1 live
      sleep 0.1
      HPERSIST h FIELDS 2 dead live`,
      "HGET h dead",
    ),
    wanted: "(nil)",
    shownBy: { observation: /: HP?(PERSIST|EXPIRE)/, finding: /brings back a dead or deleted hash field/ },
  },
  {
    id: "hexpire-revives-field",
    title: "HEXPIRE brings back an expired field",
    says: "A field that has expired, and that the cycle has not yet removed, takes a new deadline and can be read again.",
    server: "--enable-debug-command yes",
    script: lines(`${HOLD}
      HSET h f 5 other 6
      HPEXPIRE h 1 FIELDS 1 f
      sleep 0.1
      HEXPIRE h 600 FIELDS 1 f
      HGET h f`),
    wanted: "(nil)",
  },
  {
    id: "copy-makes-empty-hash",
    title: "COPY of an expired hash makes BGSAVE fail",
    says: "All the fields of the hash have expired. COPY makes a hash with no field, which the server then cannot save.",
    server: "--enable-debug-command yes",
    script: lines(`${HOLD}
      HSET h f 5
      HPEXPIRE h 1 FIELDS 1 f
      sleep 0.1
      COPY h copy
      BGSAVE
      while redis-cli INFO persistence | grep -q rdb_bgsave_in_progress:1; do sleep 0.1; done
      INFO persistence | grep rdb_last_bgsave_status`),
    wanted: "rdb_last_bgsave_status:ok",
    shownBy: { observation: /^empty hashes$/, finding: /./ },
  },
  {
    id: "log-restarts-lifetime",
    title: "A replayed log starts the lifetime that RESTORE gave again",
    says: "The log has the lifetime and not the deadline, so a key that has expired comes back.",
    server: WITH_LOG,
    script: lines(`${HOLD}
      SET k v
      EVAL "return redis.call('RESTORE', 'copy', 2000, redis.call('DUMP', 'k'))" 0
      sleep 2.1
      DEBUG LOADAOF
      GET copy`),
    wanted: "(nil)",
    shownBy: { observation: /^log: /, finding: /moves a key's deadline|brings back a dead or deleted key/ },
  },
  {
    id: "replica-keeps-moved-key",
    title: "A writable replica never removes a renamed key that nobody reads",
    says: "The key was written to the replica itself. Its cycle misses it after RENAME, and also misses a key that COPY or RESTORE made.",
    server: "--replicaof 127.0.0.1 0 --replica-read-only no",
    script: lines(`SET k v PX 1000
      RENAME k renamed
      sleep 2
      DBSIZE`),
    wanted: "(integer) 0",
    shownBy: { observation: /, after (RENAME|COPY|RESTORE)$/, finding: /keeps expired keys/ },
  },
  {
    id: "cluster-sweeps-fields-slowly",
    title: "A cluster node is slow to remove expired fields",
    says: "Small hashes lie in many slots, and each one's only field expires. Three seconds later the node still holds many of them.",
    source: "https://github.com/redis/redis/pull/15092",
    server: "--cluster-enabled yes",
    script: lines(`CLUSTER ADDSLOTS $(seq 0 16383)
      until redis-cli CLUSTER INFO | grep -q cluster_state:ok; do sleep 0.1; done
      for i in $(seq 150); do echo "HSET h$i f 5"; echo "HPEXPIRE h$i 100 FIELDS 1 f"; done | redis-cli
      sleep 3
      DBSIZE`),
    wanted: "(integer) 0",
  },
];
