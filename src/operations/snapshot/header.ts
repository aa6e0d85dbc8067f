import { PROFILES, type Profile } from "../../../reference/index.ts";
import type { RdbReader } from "../../../reference/tools.ts";

export interface Header {
  readonly product: Profile["product"];
  readonly format: number;
}

/** A file that is not the snapshot of a whole server. */
export class ForeignFile extends Error {}

const HEADER_BYTES = 9;
const PACKED = /^(.\x8b|\(\xb5\/\xfd|PK|BZh|\xfd7zXZ)/s;

const newestOf = (product: Header["product"]): Profile =>
  Object.values(PROFILES).findLast((profile) => profile.product === product) as Profile;

export const releaseName = (product: string, version: string): string =>
  `${product === "valkey" ? "Valkey" : "Redis"} ${version}`;

export function readHeader(reader: RdbReader): Header {
  let text = "";
  while (text.length < HEADER_BYTES && !reader.isAtEnd) text += reader.text(1);
  const [, redis, valkey] = /^(?:REDIS(\d{4})|VALKEY(\d{3}))$/.exec(text) ?? [];
  const [product, format] = [valkey ? "valkey" : "redis", Number(redis ?? valkey)] as const;
  if (!(format > 0)) {
    if (PACKED.test(text))
      throw new ForeignFile("it is compressed with something other than gzip or zstd. Unpack it first");
    if (text.startsWith("*"))
      throw new ForeignFile("it is an append-only log. Take a snapshot with redis-cli --rdb");
    throw new ForeignFile(text === "" ? "it is empty" : "it does not begin as an RDB file does");
  }
  return { product, format };
}

/** For a file that does not name its release. */
export const profileWriting = ({ product, format }: Header): Profile =>
  Object.values(PROFILES).find((profile) => profile.product === product && profile.rdb.version >= format) ??
  newestOf(product);

/** A newer format keeps the records of the older ones, so it can be read until a new record comes. */
export const isNewerThanKnown = ({ product, format }: Header): boolean =>
  format > newestOf(product).rdb.version;
