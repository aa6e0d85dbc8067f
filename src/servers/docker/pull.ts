import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { sum } from "simple-statistics";
import { type ContainerRuntimeClient, ImageName } from "testcontainers";
import { getAuthConfig } from "testcontainers/build/container-runtime/auth/get-auth-config.js";
import { messageOf } from "../../core/exit.ts";
import { progressBar } from "../../core/progress.ts";
import { tell } from "../../core/text.ts";
import { withinLimit } from "../deadline.ts";

const SILENCE_LIMIT_MS = 45_000;
const PULL_LIMIT_MS = 15 * 60_000;

interface PullEvent {
  readonly id?: string;
  readonly status?: string;
  readonly error?: string;
  readonly progressDetail?: { readonly current?: number; readonly total?: number };
}

/** Follows Docker's events to their end. testcontainers' own pull misses both an error event and a dropped connection. */
async function follow(stream: Readable, image: string, silenceLimitMs: number): Promise<void> {
  const dropped = finished(stream).then(
    () => new Promise<never>(() => {}),
    () => Promise.reject(new Error("Docker dropped the connection")),
  );
  const lines = createInterface({ input: stream })
    .on("error", () => {})
    [Symbol.asyncIterator]();
  const layers = new Map<string, PullEvent["progressDetail"]>();
  const megabytes = (field: "current" | "total"): number =>
    Math.round(sum([...layers.values()].map((layer) => layer?.[field] ?? 0)) / 1e6);
  const bar = progressBar();
  bar.begin(`${image}, MB`, 1);
  try {
    while (true) {
      const line = await withinLimit(
        Promise.race([dropped, lines.next().catch(() => dropped)]),
        silenceLimitMs,
        "Docker reported no progress",
      );
      if (line.done) return;
      const { id = "", status = "", error, progressDetail }: PullEvent = JSON.parse(line.value || "{}");
      if (error) throw new Error(error);
      if (status === "Downloading") layers.set(id, progressDetail);
      bar.set(megabytes("current"), Math.max(megabytes("total"), 1), status);
    }
  } finally {
    bar.end();
    stream.destroy();
  }
}

/** Fetches an image that the engine does not have. */
export async function pull(
  client: ContainerRuntimeClient,
  image: string,
  silenceLimitMs = SILENCE_LIMIT_MS,
): Promise<void> {
  const name = ImageName.fromString(image);
  if (await withinLimit(client.image.exists(name), silenceLimitMs, "Docker did not answer")) return;
  tell(`Pulling ${image}.`);
  try {
    const authconfig = await getAuthConfig(name.registry ?? client.info.containerRuntime.indexServerAddress);
    const asking = client.container.dockerode.pull(name.string, { authconfig });
    const stream = await withinLimit(asking, silenceLimitMs, "Docker did not answer");
    await withinLimit(follow(stream as Readable, image, silenceLimitMs), PULL_LIMIT_MS, "it did not end");
  } catch (error) {
    throw new Error(`the pull of ${image} failed: ${messageOf(error).trim()}`);
  }
}
