import { type PolicyName, PROFILES, type ProfileName } from "../../../../reference/index.ts";
import { defaultLayout, payloadOf } from "../../../../reference/tools.ts";
import { isErrorReply } from "../../../core/observation.ts";
import type { Command } from "../../../core/session.ts";
import { type Connection, Unsupported } from "../../../core/target.ts";
import { type WarmLoad, warmKeys } from "./load.ts";

const [MAX_PIPELINE, MAX_PIPELINE_BYTES] = [1000, 4 * 2 ** 20];

/** What a small machine manages, decoding and encoding included. */
const [KEYS_A_MS, BYTES_A_MS] = [30, 20_000];

/** An estimate. A load that takes longer makes the replay start late, as it then does on the engine. */
export const loadingTimeMs = ({ keys, bytes, sample }: WarmLoad): number =>
  sample.share * (keys / KEYS_A_MS + bytes / BYTES_A_MS);

/** A snapshot's deadlines are in the past by now, so the keys go in by RESTORE, with their times moved. */
function* restores(
  warm: WarmLoad,
  profile: ProfileName,
  byFrequency: boolean,
  startMs: number,
): Generator<Command> {
  const plain = defaultLayout(PROFILES[profile]);
  const layout = { ...plain, settings: { ...plain.settings, rdbcompression: false } };
  const firstSecond = Math.floor(Date.now() / 1000);
  let selected = 0;
  for (const { database, name, value, deadlineMs, idleSeconds = 0, frequency } of warmKeys(
    { ...warm, bulky: new Set() },
    layout,
    startMs,
  )) {
    if (database !== selected) yield ["SELECT", database];
    selected = database;
    const payload = Buffer.from(
      payloadOf(Buffer.isBuffer(value) ? value.toString("latin1") : value, layout),
      "latin1",
    );
    // However long the loading takes, the keys keep their order of age.
    const use = byFrequency
      ? frequency === undefined
        ? []
        : ["FREQ", frequency]
      : ["IDLETIME", idleSeconds + Math.floor(Date.now() / 1000) - firstSecond];
    yield [
      "RESTORE",
      Buffer.from(name.view()),
      Number.isFinite(deadlineMs) ? deadlineMs : 0,
      payload,
      "ABSTTL",
      ...use,
    ];
  }
}

export async function loadIntoServer(
  connection: Connection,
  warm: WarmLoad,
  profile: ProfileName,
  policy: PolicyName,
  startMs: number,
): Promise<void> {
  let [waiting, bytes]: [Command[], number] = [[], 0];
  const send = async (): Promise<void> => {
    const refusal = (await connection.pipeline(waiting)).find(isErrorReply);
    if (refusal)
      throw new Unsupported(
        `it does not take the snapshot's keys (${refusal.error}). Give the release that --profile names`,
      );
    [waiting, bytes] = [[], 0];
  };
  for (const command of restores(warm, profile, policy.endsWith("lfu"), startMs)) {
    bytes += (command[3] as Buffer | undefined)?.length ?? 0;
    if (waiting.push(command) >= MAX_PIPELINE || bytes > MAX_PIPELINE_BYTES) await send();
  }
  await send();
}
