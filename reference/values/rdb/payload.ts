import type { Profile } from "../../profiles/profile.ts";
import type { Collection } from "../collection.ts";
import type { Layout } from "../layout.ts";
import { Crc64 } from "./crc64.ts";
import { readValue } from "./read-value.ts";
import { RdbReader, UnknownRecord } from "./reader.ts";
import { FIRST_VALKEY_VERSION } from "./types.ts";
import { writeValue } from "./write-value.ts";
import { littleEndian, RdbWriter } from "./writer.ts";

/** What DUMP gives and RESTORE takes: a type, a value, the format's version and a checksum. */

const [VERSION_BYTES, CHECKSUM_BYTES] = [2, 8];
/** The last version that Redis and Valkey have in common. */
const LAST_SHARED_VERSION = 11;

const LIBRARY_RECORD = 0xf5;

const checksumOf = (bytes: Buffer): Buffer => new Crc64().add(bytes).digest();

function sealed(records: string, { rdb }: Profile): string {
  const content = records + littleEndian(rdb.version, VERSION_BYTES);
  return content + checksumOf(Buffer.from(content, "latin1")).toString("latin1");
}

const readerOf = (payload: Buffer): RdbReader =>
  new RdbReader(payload.subarray(0, -VERSION_BYTES - CHECKSUM_BYTES));

export function payloadOf(value: string | Collection, layout: Layout): string {
  const writer = new RdbWriter(layout.settings.rdbcompression);
  const type = writeValue(writer, value, layout);
  return sealed(String.fromCharCode(type) + writer.output, layout.profile);
}

/** FUNCTION DUMP's has a record for the code of each library. */
export function payloadOfLibraries(texts: readonly string[], { settings, profile }: Layout): string {
  const writer = new RdbWriter(settings.rdbcompression);
  for (const text of texts) {
    writer.raw(String.fromCharCode(LIBRARY_RECORD));
    writer.string(text);
  }
  return sealed(writer.output, profile);
}

/** Whether it is whole, and of a version that this release reads. */
export function isReadable(payload: Buffer, { rdb }: Profile): boolean {
  const checksumAt = payload.length - CHECKSUM_BYTES;
  if (checksumAt < VERSION_BYTES) return false;
  const version = payload.readUInt16LE(checksumAt - VERSION_BYTES);
  const isForeign =
    rdb.version >= FIRST_VALKEY_VERSION && version > LAST_SHARED_VERSION && version < FIRST_VALKEY_VERSION;
  return (
    version <= rdb.version &&
    !isForeign &&
    checksumOf(payload.subarray(0, checksumAt)).equals(payload.subarray(checksumAt))
  );
}

/** Throws `DamagedData`. */
export function valueIn(payload: Buffer, layout: Layout): Buffer | Collection {
  const reader = readerOf(payload);
  return readValue(reader, reader.byte(), layout);
}

/** Throws `DamagedData`. */
export function librariesIn(payload: Buffer): string[] {
  const reader = readerOf(payload);
  const texts: string[] = [];
  while (!reader.isAtEnd) {
    if (reader.byte() !== LIBRARY_RECORD) throw new UnknownRecord("a record is no library");
    texts.push(reader.string());
  }
  return texts;
}
