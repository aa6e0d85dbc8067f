import { existsSync, realpathSync } from "node:fs";
import { UsageError } from "../../core/exit.ts";
import { STANDARD_INPUT } from "../snapshot/source.ts";
import type { Outlook } from "./outlook.ts";

/** Shards have no key in common, and a replica or an earlier copy has nearly all. */
const SAME_KEYS_SHARE = 0.9;

export const isUrl = (source: string): boolean => /^rediss?:\/\//i.test(source);

export function checkSources(sources: readonly string[]): void {
  const files = sources.filter((source) => !isUrl(source));
  // Not repeated, because its password may be anywhere.
  if (files.some((file) => !existsSync(file) && /@|^[^/\\]*:\d+(\/\d*)?$/.test(file)))
    throw new UsageError(
      "cannot read a source that is neither a file nor a URL. A server's address begins with redis:// or rediss://.",
    );
  if (files.length > 0 && files.length < sources.length)
    throw new UsageError("give URLs or snapshots, one for each shard, but not both.");
  const paths = files.map((file) =>
    file !== STANDARD_INPUT && existsSync(file) && !file.startsWith("/dev/")
      ? realpathSync.native(file)
      : file,
  );
  const twice = files.find((_, index) => paths.indexOf(paths[index] as string) < index);
  if (twice) throw new UsageError(`${twice} is given twice, which would count its keys twice.`);
}

export function checkDistinct(outlook: Outlook, earlier: readonly Outlook[]): void {
  const twin = earlier.find(
    ({ replicationId, sketch }) =>
      (replicationId !== undefined && replicationId === outlook.replicationId) ||
      (sketch && outlook.sketch && sketch.overlapWith(outlook.sketch) >= SAME_KEYS_SHARE),
  );
  if (twin)
    throw new UsageError(
      `${outlook.name} is a copy or a replica of ${twin.name}, so their keys would count twice. Give one source for each shard.`,
    );
}
