import type { Claim, Suite } from "../src/core/index.ts";
import activeCycle from "./active-cycle/index.ts";
import circumstances from "./circumstances/index.ts";
import clients from "./clients/index.ts";
import copies from "./copies/index.ts";
import defaults from "./defaults/index.ts";
import deletions from "./deletions/index.ts";
import evictionPolicy from "./eviction-policy/index.ts";
import expiryStorm from "./expiry-storm/index.ts";
import histories from "./histories/index.ts";
import lazyExpiry from "./lazy-expiry/index.ts";
import lfu from "./lfu/index.ts";
import lruPrecision from "./lru-precision/index.ts";
import massExpiry from "./mass-expiry/index.ts";
import memory from "./memory/index.ts";
import persistence from "./persistence/index.ts";
import replication from "./replication/index.ts";
import throughput from "./throughput/index.ts";
import ttlCommands from "./ttl-commands/index.ts";

export const SUITES: readonly Suite[] = [
  lazyExpiry,
  massExpiry,
  evictionPolicy,
  lruPrecision,
  throughput,
  ttlCommands,
  circumstances,
  activeCycle,
  lfu,
  memory,
  persistence,
  replication,
  copies,
  clients,
  deletions,
  histories,
  expiryStorm,
  defaults,
];

const place = ({ article, section }: Claim): string => `${article} ${section.replace("introduction", "0")}`;

/** In the articles' order. */
export const CLAIMS: readonly Claim[] = SUITES.flatMap(({ claims }) => claims).sort((a, b) =>
  place(a).localeCompare(place(b), "en", { numeric: true }),
);
