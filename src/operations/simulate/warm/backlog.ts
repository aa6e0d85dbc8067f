import { defaultLayout, type OpenEngine } from "../../../../reference/tools.ts";
import type { KeySurvey } from "../../snapshot/survey.ts";

/** A server's replication backlog, which counts against maxmemory. Even `redis-cli --rdb` starts one. */
export interface Backlog {
  readonly heldBytes: number;
  readonly toComeBytes: number;
}

/** A snapshot does not say how large the backlog may get, so it has the default size. */
export function backlogOf({ profile, replicatedBytes }: KeySurvey): Backlog {
  if (replicatedBytes === undefined) return { heldBytes: 0, toComeBytes: 0 };
  const size = Number(defaultLayout(profile).settings["repl-backlog-size"]);
  const heldBytes = Math.min(replicatedBytes, size);
  return { heldBytes, toComeBytes: size - heldBytes };
}

/** From now on each change takes memory, until `toComeBytes` are taken. */
export function fillBacklog(engine: OpenEngine, toComeBytes: number): void {
  let leftBytes = toComeBytes;
  const stop = engine.onChange((changeBytes) => {
    const bytes = Math.min(changeBytes, leftBytes);
    engine.cache.memory.add(bytes);
    leftBytes -= bytes;
    if (leftBytes === 0) stop();
  });
}
