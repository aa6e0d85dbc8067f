import type { Engine } from "../../../../reference/index.ts";
import { changeBytes } from "../../../../reference/server/persistence/disk.ts";
import type { Survey } from "../../inspect/survey.ts";
import { layoutOf } from "../../snapshot/key-scale.ts";

/** A server's replication backlog, which counts against maxmemory. Even `redis-cli --rdb` starts one. */
export interface Backlog {
  readonly heldBytes: number;
  readonly toComeBytes: number;
}

/** A snapshot does not say how large the backlog may get, so it has the default size. */
export function backlogOf({ profile, replicatedBytes }: Survey): Backlog {
  if (replicatedBytes === undefined) return { heldBytes: 0, toComeBytes: 0 };
  const size = Number(layoutOf(profile).settings["repl-backlog-size"]);
  const heldBytes = Math.min(replicatedBytes, size);
  return { heldBytes, toComeBytes: size - heldBytes };
}

/** From now on each change takes memory, until `toComeBytes` are taken. */
export function fillBacklog({ server: { propagation, cache } }: Engine, toComeBytes: number): void {
  let leftBytes = toComeBytes;
  const stop = propagation.changes.on((change) => {
    const bytes = Math.min(changeBytes(change), leftBytes);
    cache.memory.add(bytes);
    leftBytes -= bytes;
    if (leftBytes === 0) stop();
  });
}
