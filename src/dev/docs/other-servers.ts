import { join } from "node:path";
import { PACKAGE_FOLDER } from "../../core/package.ts";

/** The folders of `results/compatibility/`, each with its version and what a reader should know. */
export const OTHER_SERVERS: Readonly<Record<string, { readonly version: string; readonly remark: string }>> =
  {
    kvrocks: {
      version: "2.14.0",
      remark:
        "It was started by `examples/servers/kvrocks.sh`. It keeps its data on disk and has no maxmemory.",
    },
    twemproxy: {
      version: "0.5.0",
      remark:
        "It was started before Redis 7.2 by `examples/servers/twemproxy.sh`. It hangs up on a command that it does not pass on.",
    },
    fakeredis: {
      version: "2.34.1",
      remark:
        "Its TCP server ran on loopback, with a wrapper that ends the busy thread of each closed connection. It has RESTORE, but takes only its own payloads, so that counts as missing. It sends RESP3 nulls to RESP2 clients; ioredis reads those as nil, so they do not show here. Its run is of keyfall 0.5, so it lacks the suites `circumstances`, `histories` and `copies`.",
    },
    "js-redis-server": { version: "0.3.0", remark: "Its TCP server was reached over loopback." },
    "ioredis-mock": {
      version: "8.13.1",
      remark:
        "It ran beside ioredis 5, the version that it asks for. Beside ioredis 6 its sorted-set ranges throw.",
    },
  };

export const recordFolderOf = (server: string): string =>
  join(PACKAGE_FOLDER, "results", "compatibility", server);
