<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="keyfall" tests="1398" failures="0" errors="0" skipped="131">
  <testsuite name="findings (reference:6.2 against redis:6.2.6)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="41 kept, 0 broken, 3 unchecked of 44"/>
      <property name="detail rules" value="28 kept, 0 broken, 3 unchecked of 31"/>
      <property name="internals rules" value="24 kept, 0 broken, 0 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="findings (reference:7.0 against redis:7.0.12)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="43 kept, 0 broken, 1 unchecked of 44"/>
      <property name="detail rules" value="30 kept, 0 broken, 1 unchecked of 31"/>
      <property name="internals rules" value="24 kept, 0 broken, 0 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="findings (reference:7.2 against redis:7.2.11)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="43 kept, 0 broken, 1 unchecked of 44"/>
      <property name="detail rules" value="31 kept, 0 broken, 0 unchecked of 31"/>
      <property name="internals rules" value="24 kept, 0 broken, 0 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="findings (reference:7.4 against redis:7.4.7)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="44 kept, 0 broken, 0 unchecked of 44"/>
      <property name="detail rules" value="31 kept, 0 broken, 0 unchecked of 31"/>
      <property name="internals rules" value="24 kept, 0 broken, 0 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="findings (reference:8.8 against redis:8.8.0)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="44 kept, 0 broken, 0 unchecked of 44"/>
      <property name="detail rules" value="31 kept, 0 broken, 0 unchecked of 31"/>
      <property name="internals rules" value="24 kept, 0 broken, 0 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="findings (reference:valkey:9.1 against valkey:9.1.0)" tests="0" failures="0" errors="0" skipped="0">
    <properties>
      <property name="contract rules" value="44 kept, 0 broken, 0 unchecked of 44"/>
      <property name="detail rules" value="31 kept, 0 broken, 0 unchecked of 31"/>
      <property name="internals rules" value="23 kept, 0 broken, 1 unchecked of 24"/>
    </properties>
  </testsuite>
  <testsuite name="lazy-expiry (reference:6.2 against redis:6.2.6)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:6.2 against redis:6.2.6)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:6.2 against redis:6.2.6)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:6.2 against redis:6.2.6)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:6.2 against redis:6.2.6)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:6.2 against redis:6.2.6)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:6.2 against redis:6.2.6)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:6.2 against redis:6.2.6)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:6.2 against redis:6.2.6)" tests="29" failures="0" errors="0" skipped="2">
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/script-flags-when-full">
      <skipped message="oracle: Redis 6.2 does not have EVAL &quot;#!lua\x0areturn 1&quot; 0"/>
    </testcase>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/time-over-the-limit">
      <skipped message="oracle: it needs current_eviction_exceeded_time in INFO"/>
    </testcase>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:6.2 against redis:6.2.6)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:6.2 against redis:6.2.6)" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/survival-under-allkeys-lrm">
      <skipped message="oracle: Redis 6.2 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/survival-under-volatile-lrm">
      <skipped message="oracle: Redis 6.2 does not have CONFIG SET maxmemory-policy volatile-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/what-counts-under-lrm">
      <skipped message="oracle: Redis 6.2 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:6.2 against redis:6.2.6)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:6.2 against redis:6.2.6)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:6.2 against redis:6.2.6)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:6.2 against redis:6.2.6)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:6.2 against redis:6.2.6)" tests="91" failures="0" errors="0" skipped="25">
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/set-ifeq">
      <skipped message="oracle: SET IFEQ is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/set-ifeq-effects">
      <skipped message="oracle: SET IFEQ is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/set-ifeq-held">
      <skipped message="oracle: SET IFEQ is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delifeq">
      <skipped message="oracle: DELIFEQ is not in Redis 6.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delifeq-effects">
      <skipped message="oracle: DELIFEQ is not in Redis 6.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delifeq-held">
      <skipped message="oracle: DELIFEQ is not in Redis 6.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delex">
      <skipped message="oracle: DELEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delex-effects">
      <skipped message="oracle: DELEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/delex-held">
      <skipped message="oracle: DELEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/msetex">
      <skipped message="oracle: MSETEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/msetex-effects">
      <skipped message="oracle: MSETEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/msetex-held">
      <skipped message="oracle: MSETEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/increx">
      <skipped message="oracle: INCREX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/increx-effects">
      <skipped message="oracle: INCREX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/increx-held">
      <skipped message="oracle: INCREX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/exact-deadlines">
      <skipped message="oracle: PEXPIRETIME is newer than Redis 6.2; Redis 7.0 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hash-fields">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hash-fields-effects">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hash-get-and-set">
      <skipped message="oracle: HGETEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hash-get-and-set-effects">
      <skipped message="oracle: HGETEX is newer than Redis 6.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/hash-field-sweep">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-conditions-on-every-expire-command">
      <skipped message="oracle: PEXPIRE XX is newer than Redis 6.2; Redis 7.0 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-conflicting-conditions">
      <skipped message="oracle: EXPIRE GT is newer than Redis 6.2; Redis 7.0 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-hash-edits-keep-both-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-float-increment-propagates-field-deadline">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:6.2 against redis:6.2.6)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:6.2 against redis:6.2.6)" tests="18" failures="0" errors="0" skipped="1">
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/expired-fields-counter">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:6.2 against redis:6.2.6)" name="active-cycle/dynamic-hz"/>
  </testsuite>
  <testsuite name="lfu (reference:6.2 against redis:6.2.6)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/growth"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/decay"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/scan"/>
    <testcase classname="lfu (reference:6.2 against redis:6.2.6)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:6.2 against redis:6.2.6)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/string-keys"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:6.2 against redis:6.2.6)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:6.2 against redis:6.2.6)" tests="16" failures="0" errors="0" skipped="3">
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/field-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/log-of-fields">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/load-counters">
      <skipped message="oracle: it needs rdb_last_load_keys_expired in INFO"/>
    </testcase>
    <testcase classname="persistence (reference:6.2 against redis:6.2.6)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:6.2 against redis:6.2.6)" tests="10" failures="0" errors="0" skipped="1">
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/expired-field-on-replica">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/broken-link"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/promotion"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/script-effects"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:6.2 against redis:6.2.6)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:6.2 against redis:6.2.6)" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/tracking-field-expiry">
      <skipped message="oracle: HTTL is newer than Redis 6.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:6.2 against redis:6.2.6)" name="clients/no-touch">
      <skipped message="oracle: CLIENT NO-TOUCH is newer than Redis 6.2; Redis 7.2 has it"/>
    </testcase>
  </testsuite>
  <testsuite name="deletions (reference:6.2 against redis:6.2.6)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/events"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/watch"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/counters"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/log"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/replica"/>
    <testcase classname="deletions (reference:6.2 against redis:6.2.6)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:6.2 against redis:6.2.6)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:6.2 against redis:6.2.6)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:6.2 against redis:6.2.6)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:6.2 against redis:6.2.6)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:6.2 against redis:6.2.6)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:6.2 against redis:6.2.6)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:6.2 against redis:6.2.6)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:6.2 against redis:6.2.6)" name="defaults/values"/>
    <testcase classname="defaults (reference:6.2 against redis:6.2.6)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:6.2 against redis:6.2.6)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:6.2 against redis:6.2.6)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:6.2 against redis:6.2.6)" name="defaults/info-fields"/>
  </testsuite>
  <testsuite name="lazy-expiry (reference:7.0 against redis:7.0.12)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:7.0 against redis:7.0.12)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:7.0 against redis:7.0.12)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:7.0 against redis:7.0.12)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:7.0 against redis:7.0.12)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:7.0 against redis:7.0.12)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:7.0 against redis:7.0.12)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:7.0 against redis:7.0.12)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:7.0 against redis:7.0.12)" tests="29" failures="0" errors="0" skipped="0">
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/script-flags-when-full"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/time-over-the-limit"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:7.0 against redis:7.0.12)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:7.0 against redis:7.0.12)" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/survival-under-allkeys-lrm">
      <skipped message="oracle: Redis 7.0 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/survival-under-volatile-lrm">
      <skipped message="oracle: Redis 7.0 does not have CONFIG SET maxmemory-policy volatile-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/what-counts-under-lrm">
      <skipped message="oracle: Redis 7.0 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.0 against redis:7.0.12)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:7.0 against redis:7.0.12)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:7.0 against redis:7.0.12)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:7.0 against redis:7.0.12)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:7.0 against redis:7.0.12)" tests="91" failures="0" errors="0" skipped="22">
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/set-ifeq">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/set-ifeq-effects">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/set-ifeq-held">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delifeq">
      <skipped message="oracle: DELIFEQ is not in Redis 7.0; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delifeq-effects">
      <skipped message="oracle: DELIFEQ is not in Redis 7.0; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delifeq-held">
      <skipped message="oracle: DELIFEQ is not in Redis 7.0; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delex">
      <skipped message="oracle: DELEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delex-effects">
      <skipped message="oracle: DELEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/delex-held">
      <skipped message="oracle: DELEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/msetex">
      <skipped message="oracle: MSETEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/msetex-effects">
      <skipped message="oracle: MSETEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/msetex-held">
      <skipped message="oracle: MSETEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/increx">
      <skipped message="oracle: INCREX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/increx-effects">
      <skipped message="oracle: INCREX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/increx-held">
      <skipped message="oracle: INCREX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/exact-deadlines"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hash-fields">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hash-fields-effects">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hash-get-and-set">
      <skipped message="oracle: HGETEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hash-get-and-set-effects">
      <skipped message="oracle: HGETEX is newer than Redis 7.0; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/hash-field-sweep">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-conditions-on-every-expire-command"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-conflicting-conditions"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-hash-edits-keep-both-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-float-increment-propagates-field-deadline">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:7.0 against redis:7.0.12)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:7.0 against redis:7.0.12)" tests="18" failures="0" errors="0" skipped="1">
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/expired-fields-counter">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:7.0 against redis:7.0.12)" name="active-cycle/dynamic-hz"/>
  </testsuite>
  <testsuite name="lfu (reference:7.0 against redis:7.0.12)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/growth"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/decay"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/scan"/>
    <testcase classname="lfu (reference:7.0 against redis:7.0.12)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:7.0 against redis:7.0.12)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/string-keys"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:7.0 against redis:7.0.12)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:7.0 against redis:7.0.12)" tests="16" failures="0" errors="0" skipped="2">
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/field-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/log-of-fields">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/load-counters"/>
    <testcase classname="persistence (reference:7.0 against redis:7.0.12)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:7.0 against redis:7.0.12)" tests="10" failures="0" errors="0" skipped="1">
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/expired-field-on-replica">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/broken-link"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/promotion"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/script-effects"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:7.0 against redis:7.0.12)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:7.0 against redis:7.0.12)" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/tracking-field-expiry">
      <skipped message="oracle: HTTL is newer than Redis 7.0; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:7.0 against redis:7.0.12)" name="clients/no-touch">
      <skipped message="oracle: CLIENT NO-TOUCH is newer than Redis 7.0; Redis 7.2 has it"/>
    </testcase>
  </testsuite>
  <testsuite name="deletions (reference:7.0 against redis:7.0.12)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/events"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/watch"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/counters"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/log"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/replica"/>
    <testcase classname="deletions (reference:7.0 against redis:7.0.12)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:7.0 against redis:7.0.12)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:7.0 against redis:7.0.12)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:7.0 against redis:7.0.12)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:7.0 against redis:7.0.12)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:7.0 against redis:7.0.12)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:7.0 against redis:7.0.12)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:7.0 against redis:7.0.12)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:7.0 against redis:7.0.12)" name="defaults/values"/>
    <testcase classname="defaults (reference:7.0 against redis:7.0.12)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:7.0 against redis:7.0.12)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:7.0 against redis:7.0.12)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:7.0 against redis:7.0.12)" name="defaults/info-fields"/>
  </testsuite>
  <testsuite name="lazy-expiry (reference:7.2 against redis:7.2.11)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:7.2 against redis:7.2.11)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:7.2 against redis:7.2.11)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:7.2 against redis:7.2.11)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:7.2 against redis:7.2.11)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:7.2 against redis:7.2.11)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:7.2 against redis:7.2.11)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:7.2 against redis:7.2.11)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:7.2 against redis:7.2.11)" tests="29" failures="0" errors="0" skipped="0">
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/script-flags-when-full"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/time-over-the-limit"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:7.2 against redis:7.2.11)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:7.2 against redis:7.2.11)" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/survival-under-allkeys-lrm">
      <skipped message="oracle: Redis 7.2 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/survival-under-volatile-lrm">
      <skipped message="oracle: Redis 7.2 does not have CONFIG SET maxmemory-policy volatile-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/what-counts-under-lrm">
      <skipped message="oracle: Redis 7.2 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.2 against redis:7.2.11)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:7.2 against redis:7.2.11)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:7.2 against redis:7.2.11)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:7.2 against redis:7.2.11)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:7.2 against redis:7.2.11)" tests="91" failures="0" errors="0" skipped="22">
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/set-ifeq">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/set-ifeq-effects">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/set-ifeq-held">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delifeq">
      <skipped message="oracle: DELIFEQ is not in Redis 7.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delifeq-effects">
      <skipped message="oracle: DELIFEQ is not in Redis 7.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delifeq-held">
      <skipped message="oracle: DELIFEQ is not in Redis 7.2; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delex">
      <skipped message="oracle: DELEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delex-effects">
      <skipped message="oracle: DELEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/delex-held">
      <skipped message="oracle: DELEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/msetex">
      <skipped message="oracle: MSETEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/msetex-effects">
      <skipped message="oracle: MSETEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/msetex-held">
      <skipped message="oracle: MSETEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/increx">
      <skipped message="oracle: INCREX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/increx-effects">
      <skipped message="oracle: INCREX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/increx-held">
      <skipped message="oracle: INCREX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/exact-deadlines"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hash-fields">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hash-fields-effects">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hash-get-and-set">
      <skipped message="oracle: HGETEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hash-get-and-set-effects">
      <skipped message="oracle: HGETEX is newer than Redis 7.2; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/hash-field-sweep">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-conditions-on-every-expire-command"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-conflicting-conditions"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-hash-edits-keep-both-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-float-increment-propagates-field-deadline">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:7.2 against redis:7.2.11)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:7.2 against redis:7.2.11)" tests="18" failures="0" errors="0" skipped="1">
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/expired-fields-counter">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:7.2 against redis:7.2.11)" name="active-cycle/dynamic-hz"/>
  </testsuite>
  <testsuite name="lfu (reference:7.2 against redis:7.2.11)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/growth"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/decay"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/scan"/>
    <testcase classname="lfu (reference:7.2 against redis:7.2.11)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:7.2 against redis:7.2.11)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/string-keys"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:7.2 against redis:7.2.11)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:7.2 against redis:7.2.11)" tests="16" failures="0" errors="0" skipped="2">
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/field-deadlines">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/log-of-fields">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/load-counters"/>
    <testcase classname="persistence (reference:7.2 against redis:7.2.11)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:7.2 against redis:7.2.11)" tests="10" failures="0" errors="0" skipped="1">
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/expired-field-on-replica">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/broken-link"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/promotion"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/script-effects"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:7.2 against redis:7.2.11)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:7.2 against redis:7.2.11)" tests="6" failures="0" errors="0" skipped="1">
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/tracking-field-expiry">
      <skipped message="oracle: HTTL is newer than Redis 7.2; Redis 7.4 has it"/>
    </testcase>
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:7.2 against redis:7.2.11)" name="clients/no-touch"/>
  </testsuite>
  <testsuite name="deletions (reference:7.2 against redis:7.2.11)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/events"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/watch"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/counters"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/log"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/replica"/>
    <testcase classname="deletions (reference:7.2 against redis:7.2.11)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:7.2 against redis:7.2.11)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:7.2 against redis:7.2.11)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:7.2 against redis:7.2.11)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:7.2 against redis:7.2.11)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:7.2 against redis:7.2.11)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:7.2 against redis:7.2.11)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:7.2 against redis:7.2.11)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:7.2 against redis:7.2.11)" name="defaults/values"/>
    <testcase classname="defaults (reference:7.2 against redis:7.2.11)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:7.2 against redis:7.2.11)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:7.2 against redis:7.2.11)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:7.2 against redis:7.2.11)" name="defaults/info-fields"/>
  </testsuite>
  <testsuite name="lazy-expiry (reference:7.4 against redis:7.4.7)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:7.4 against redis:7.4.7)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:7.4 against redis:7.4.7)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:7.4 against redis:7.4.7)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:7.4 against redis:7.4.7)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:7.4 against redis:7.4.7)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:7.4 against redis:7.4.7)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:7.4 against redis:7.4.7)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:7.4 against redis:7.4.7)" tests="29" failures="0" errors="0" skipped="0">
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/script-flags-when-full"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/time-over-the-limit"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:7.4 against redis:7.4.7)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:7.4 against redis:7.4.7)" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/survival-under-allkeys-lrm">
      <skipped message="oracle: Redis 7.4 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/survival-under-volatile-lrm">
      <skipped message="oracle: Redis 7.4 does not have CONFIG SET maxmemory-policy volatile-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/what-counts-under-lrm">
      <skipped message="oracle: Redis 7.4 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:7.4 against redis:7.4.7)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:7.4 against redis:7.4.7)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:7.4 against redis:7.4.7)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:7.4 against redis:7.4.7)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:7.4 against redis:7.4.7)" tests="91" failures="0" errors="0" skipped="17">
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/set-ifeq">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/set-ifeq-effects">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/set-ifeq-held">
      <skipped message="oracle: SET IFEQ is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delifeq">
      <skipped message="oracle: DELIFEQ is not in Redis 7.4; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delifeq-effects">
      <skipped message="oracle: DELIFEQ is not in Redis 7.4; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delifeq-held">
      <skipped message="oracle: DELIFEQ is not in Redis 7.4; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delex">
      <skipped message="oracle: DELEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delex-effects">
      <skipped message="oracle: DELEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/delex-held">
      <skipped message="oracle: DELEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/msetex">
      <skipped message="oracle: MSETEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/msetex-effects">
      <skipped message="oracle: MSETEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/msetex-held">
      <skipped message="oracle: MSETEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/increx">
      <skipped message="oracle: INCREX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/increx-effects">
      <skipped message="oracle: INCREX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/increx-held">
      <skipped message="oracle: INCREX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/exact-deadlines"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hash-fields"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hash-fields-effects"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hash-get-and-set">
      <skipped message="oracle: HGETEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hash-get-and-set-effects">
      <skipped message="oracle: HGETEX is newer than Redis 7.4; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/hash-field-sweep"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-conditions-on-every-expire-command"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-conflicting-conditions"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-hash-edits-keep-both-deadlines"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-float-increment-propagates-field-deadline"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:7.4 against redis:7.4.7)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:7.4 against redis:7.4.7)" tests="18" failures="0" errors="0" skipped="0">
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/expired-fields-counter"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:7.4 against redis:7.4.7)" name="active-cycle/dynamic-hz"/>
  </testsuite>
  <testsuite name="lfu (reference:7.4 against redis:7.4.7)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/growth"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/decay"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/scan"/>
    <testcase classname="lfu (reference:7.4 against redis:7.4.7)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:7.4 against redis:7.4.7)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/string-keys"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:7.4 against redis:7.4.7)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:7.4 against redis:7.4.7)" tests="16" failures="0" errors="0" skipped="0">
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/field-deadlines"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/log-of-fields"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/load-counters"/>
    <testcase classname="persistence (reference:7.4 against redis:7.4.7)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:7.4 against redis:7.4.7)" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/expired-field-on-replica"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/broken-link"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/promotion"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/script-effects"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:7.4 against redis:7.4.7)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:7.4 against redis:7.4.7)" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/tracking-field-expiry"/>
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:7.4 against redis:7.4.7)" name="clients/no-touch"/>
  </testsuite>
  <testsuite name="deletions (reference:7.4 against redis:7.4.7)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/events"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/watch"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/counters"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/log"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/replica"/>
    <testcase classname="deletions (reference:7.4 against redis:7.4.7)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:7.4 against redis:7.4.7)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:7.4 against redis:7.4.7)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:7.4 against redis:7.4.7)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:7.4 against redis:7.4.7)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:7.4 against redis:7.4.7)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:7.4 against redis:7.4.7)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:7.4 against redis:7.4.7)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:7.4 against redis:7.4.7)" name="defaults/values"/>
    <testcase classname="defaults (reference:7.4 against redis:7.4.7)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:7.4 against redis:7.4.7)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:7.4 against redis:7.4.7)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:7.4 against redis:7.4.7)" name="defaults/info-fields"/>
  </testsuite>
  <testsuite name="lazy-expiry (reference:8.8 against redis:8.8.0)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:8.8 against redis:8.8.0)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:8.8 against redis:8.8.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:8.8 against redis:8.8.0)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:8.8 against redis:8.8.0)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:8.8 against redis:8.8.0)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:8.8 against redis:8.8.0)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:8.8 against redis:8.8.0)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:8.8 against redis:8.8.0)" tests="29" failures="0" errors="0" skipped="0">
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/script-flags-when-full"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/time-over-the-limit"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:8.8 against redis:8.8.0)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:8.8 against redis:8.8.0)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/survival-under-allkeys-lrm"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/survival-under-volatile-lrm"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/what-counts-under-lrm"/>
    <testcase classname="lru-precision (reference:8.8 against redis:8.8.0)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:8.8 against redis:8.8.0)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:8.8 against redis:8.8.0)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:8.8 against redis:8.8.0)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:8.8 against redis:8.8.0)" tests="91" failures="0" errors="0" skipped="3">
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/set-ifeq"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/set-ifeq-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/set-ifeq-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delifeq">
      <skipped message="oracle: DELIFEQ is not in Redis 8.8; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delifeq-effects">
      <skipped message="oracle: DELIFEQ is not in Redis 8.8; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delifeq-held">
      <skipped message="oracle: DELIFEQ is not in Redis 8.8; Valkey 9.1 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delex"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delex-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/delex-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/msetex"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/msetex-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/msetex-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/increx"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/increx-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/increx-held"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/exact-deadlines"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hash-fields"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hash-fields-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hash-get-and-set"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hash-get-and-set-effects"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/hash-field-sweep"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-conditions-on-every-expire-command"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-conflicting-conditions"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-hash-edits-keep-both-deadlines"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-float-increment-propagates-field-deadline"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:8.8 against redis:8.8.0)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:8.8 against redis:8.8.0)" tests="18" failures="0" errors="0" skipped="0">
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/expired-fields-counter"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:8.8 against redis:8.8.0)" name="active-cycle/dynamic-hz"/>
  </testsuite>
  <testsuite name="lfu (reference:8.8 against redis:8.8.0)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/growth"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/decay"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/scan"/>
    <testcase classname="lfu (reference:8.8 against redis:8.8.0)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:8.8 against redis:8.8.0)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/string-keys"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:8.8 against redis:8.8.0)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:8.8 against redis:8.8.0)" tests="16" failures="0" errors="0" skipped="0">
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/field-deadlines"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/log-of-fields"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/load-counters"/>
    <testcase classname="persistence (reference:8.8 against redis:8.8.0)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:8.8 against redis:8.8.0)" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/expired-field-on-replica"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/broken-link"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/promotion"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/script-effects"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:8.8 against redis:8.8.0)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:8.8 against redis:8.8.0)" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/tracking-field-expiry"/>
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:8.8 against redis:8.8.0)" name="clients/no-touch"/>
  </testsuite>
  <testsuite name="deletions (reference:8.8 against redis:8.8.0)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/events"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/watch"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/counters"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/log"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/replica"/>
    <testcase classname="deletions (reference:8.8 against redis:8.8.0)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:8.8 against redis:8.8.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:8.8 against redis:8.8.0)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:8.8 against redis:8.8.0)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:8.8 against redis:8.8.0)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:8.8 against redis:8.8.0)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:8.8 against redis:8.8.0)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:8.8 against redis:8.8.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:8.8 against redis:8.8.0)" name="defaults/values"/>
    <testcase classname="defaults (reference:8.8 against redis:8.8.0)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:8.8 against redis:8.8.0)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:8.8 against redis:8.8.0)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:8.8 against redis:8.8.0)" name="defaults/info-fields"/>
  </testsuite>
  <testsuite name="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" tests="12" failures="0" errors="0" skipped="0">
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/reads-after-deadline"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/writes-after-deadline"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/reads-on-held-key"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/writes-on-held-key"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/exists-on-expired-key"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/keyspace-commands"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/listings"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/one-second-late"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/untouched-key"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/untouched-memory"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/untouched-without-cycle"/>
    <testcase classname="lazy-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="lazy-expiry/cost-of-the-check"/>
  </testsuite>
  <testsuite name="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="mass-expiry/spares-other-keys"/>
    <testcase classname="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="mass-expiry/1k-keys"/>
    <testcase classname="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="mass-expiry/10k-keys"/>
    <testcase classname="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="mass-expiry/50k-keys"/>
    <testcase classname="mass-expiry (reference:valkey:9.1 against valkey:9.1.0)" name="mass-expiry/150k-keys"/>
  </testsuite>
  <testsuite name="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" tests="29" failures="0" errors="0" skipped="0">
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-noeviction"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-allkeys-lru"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-allkeys-lfu"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-allkeys-random"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-volatile-lru"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-volatile-lfu"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-volatile-random"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/victims-of-volatile-ttl"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/limit-of-2mb"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/limit-of-128kb"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/nothing-left-to-evict"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/commands-when-full"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/scripts-when-full"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/script-flags-when-full"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/nothing-evicted-inside-a-script"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/before-each-command"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/until-under-the-limit"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/time-left"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/expired-victims"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/expiry-makes-room"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/across-databases"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/transactions-when-full"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/candidate-made-permanent"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/time-limit"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/in-the-background"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/time-over-the-limit"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/replies-count"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/log-buffer-does-not-count"/>
    <testcase classname="eviction-policy (reference:valkey:9.1 against valkey:9.1.0)" name="eviction-policy/table-growth"/>
  </testsuite>
  <testsuite name="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/survival"/>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/light-pressure"/>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/same-second"/>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/order-of-writing"/>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/survival-under-allkeys-lrm">
      <skipped message="oracle: Valkey 9.1 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/survival-under-volatile-lrm">
      <skipped message="oracle: Valkey 9.1 does not have CONFIG SET maxmemory-policy volatile-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/what-counts-under-lrm">
      <skipped message="oracle: Valkey 9.1 does not have CONFIG SET maxmemory-policy allkeys-lrm"/>
    </testcase>
    <testcase classname="lru-precision (reference:valkey:9.1 against valkey:9.1.0)" name="lru-precision/what-counts-as-use"/>
  </testsuite>
  <testsuite name="throughput (reference:valkey:9.1 against valkey:9.1.0)" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="throughput (reference:valkey:9.1 against valkey:9.1.0)" name="throughput/pipelined-writes-are-kept"/>
    <testcase classname="throughput (reference:valkey:9.1 against valkey:9.1.0)" name="throughput/pipelined-writes-evict"/>
  </testsuite>
  <testsuite name="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" tests="91" failures="0" errors="0" skipped="6">
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/plain-calls"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/keys"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/keys-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/keys-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/strings"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/strings-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/strings-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hashes"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hashes-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hashes-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/lists"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/lists-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/lists-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sets"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sets-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sets-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sorted-sets"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sorted-sets-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/sorted-sets-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/streams"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/streams-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/streams-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/restore"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/restore-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/restore-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/scripts"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/scripts-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/scripts-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/set-ifeq"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/set-ifeq-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/set-ifeq-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delifeq"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delifeq-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delifeq-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delex">
      <skipped message="oracle: DELEX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delex-effects">
      <skipped message="oracle: DELEX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/delex-held">
      <skipped message="oracle: DELEX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/msetex"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/msetex-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/msetex-held"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/increx">
      <skipped message="oracle: INCREX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/increx-effects">
      <skipped message="oracle: INCREX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/increx-held">
      <skipped message="oracle: INCREX is not in Valkey 9.1; Redis 8.8 has it"/>
    </testcase>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/counters"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/encodings"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/boundary-numbers"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/options"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/after-an-error"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/exact-deadlines"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/databases"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/whole-keyspace"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/watched-key-changes"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/watched-key-already-expired"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/blocked-clients"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-expiring-stream-wakes-group-reader"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/blocked-stream-readers"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/zero-bytes"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hash-fields"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hash-fields-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hash-get-and-set"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hash-get-and-set-effects"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/hash-field-sweep"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-rename-moves-deadline"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-rotate-single-item-list"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-set-keepttl"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-store-clears-target-deadline"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-type-of-expired-key"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-keys-hides-expired"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-write-over-expired-collection"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-expire-cannot-revive"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-lower-case-expiry-option"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-deadline-beyond-32-bit-seconds"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-expire-seconds-overflow"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-conditions-on-every-expire-command"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-conflicting-conditions"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-past-deadline-respects-conditions"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-noeviction-refuses-writes"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-oom-refuses-queued-delete"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-volatile-policy-evicts"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-ttl-rounds-to-nearest"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-watched-key-expires-before-exec"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-exists-does-not-touch"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-script-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-transaction-sees-one-instant"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-restore-past-deadline-stores-nothing"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-hash-edits-keep-both-deadlines"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-float-increment-propagates-field-deadline"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-randomkey-returns-while-writes-paused"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-scan-match-leaves-other-expired-keys"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-small-integers-keep-own-counter-after-load"/>
    <testcase classname="ttl-commands (reference:valkey:9.1 against valkey:9.1.0)" name="ttl-commands/reported-average-ttl-is-never-negative"/>
  </testsuite>
  <testsuite name="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" tests="18" failures="0" errors="0" skipped="1">
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/period"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/doubled-hz"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/raised-hz"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/database-order"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/key-order"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/rounds"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/effort"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/slow-budget"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/fast-cycle"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/fast-cycle-with-effort"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/stale-trigger"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/among-permanent-keys"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/against-readers"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/full-walk"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/average-ttl"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/expired-fields-counter"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/stale-estimate"/>
    <testcase classname="active-cycle (reference:valkey:9.1 against valkey:9.1.0)" name="active-cycle/dynamic-hz">
      <skipped message="oracle: it needs a dynamic-hz that can be set"/>
    </testcase>
  </testsuite>
  <testsuite name="lfu (reference:valkey:9.1 against valkey:9.1.0)" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/counter-rules"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/below-the-start"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/moved-and-shared"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/growth"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/saturation"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/decay"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/scan"/>
    <testcase classname="lfu (reference:valkey:9.1 against valkey:9.1.0)" name="lfu/one-policy-at-a-time"/>
  </testsuite>
  <testsuite name="memory (reference:valkey:9.1 against valkey:9.1.0)" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/string-keys"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/cost-of-a-ttl"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/freed-on-access"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/freed-by-deletion"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/lazy-freeing"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/pause-of-a-large-key"/>
    <testcase classname="memory (reference:valkey:9.1 against valkey:9.1.0)" name="memory/latency-of-a-large-key"/>
  </testsuite>
  <testsuite name="persistence (reference:valkey:9.1 against valkey:9.1.0)" tests="16" failures="0" errors="0" skipped="0">
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/snapshot-of-expired-key"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/primary-loads-snapshot"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/replica-loads-snapshot"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/log-of-expiry"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/logged-lifetimes"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/log-rewrite"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/log-replay"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/reload-in-place"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/field-deadlines"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/log-of-fields"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/scripts-streams-and-restore"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/records-of-use"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/log-preamble"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/loading-over-the-limit"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/load-counters"/>
    <testcase classname="persistence (reference:valkey:9.1 against valkey:9.1.0)" name="persistence/uses-during-a-snapshot"/>
  </testsuite>
  <testsuite name="replication (reference:valkey:9.1 against valkey:9.1.0)" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/expired-key-on-replica"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/expired-field-on-replica"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/what-the-primary-sends"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/broken-link"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/promotion"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/writable-replica"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/script-effects"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/late-deadline"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/replica-over-the-limit"/>
    <testcase classname="replication (reference:valkey:9.1 against valkey:9.1.0)" name="replication/lagging-replica"/>
  </testsuite>
  <testsuite name="clients (reference:valkey:9.1 against valkey:9.1.0)" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/tracking-expiry"/>
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/tracking-eviction"/>
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/tracking-field-expiry"/>
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/pause-holds-expiry"/>
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/pause-holds-eviction"/>
    <testcase classname="clients (reference:valkey:9.1 against valkey:9.1.0)" name="clients/no-touch"/>
  </testsuite>
  <testsuite name="deletions (reference:valkey:9.1 against valkey:9.1.0)" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/events"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/events-on-eviction"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/watch"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/watch-on-eviction"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/tracking"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/tracking-on-eviction"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/counters"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/counters-on-eviction"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/log"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/replica"/>
    <testcase classname="deletions (reference:valkey:9.1 against valkey:9.1.0)" name="deletions/lazy-freeing"/>
  </testsuite>
  <testsuite name="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" name="expiry-storm/one-deadline"/>
    <testcase classname="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" name="expiry-storm/one-deadline-memory-full"/>
    <testcase classname="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" name="expiry-storm/wide-jitter-memory-full"/>
    <testcase classname="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" name="expiry-storm/small-jitter"/>
    <testcase classname="expiry-storm (reference:valkey:9.1 against valkey:9.1.0)" name="expiry-storm/tiny-jitter"/>
  </testsuite>
  <testsuite name="defaults (reference:valkey:9.1 against valkey:9.1.0)" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="defaults (reference:valkey:9.1 against valkey:9.1.0)" name="defaults/values"/>
    <testcase classname="defaults (reference:valkey:9.1 against valkey:9.1.0)" name="defaults/ranges"/>
    <testcase classname="defaults (reference:valkey:9.1 against valkey:9.1.0)" name="defaults/policy-names"/>
    <testcase classname="defaults (reference:valkey:9.1 against valkey:9.1.0)" name="defaults/cycle-settings"/>
    <testcase classname="defaults (reference:valkey:9.1 against valkey:9.1.0)" name="defaults/info-fields"/>
  </testsuite>
</testsuites>
