import { nearestProfile, type Profile } from "../../../reference/index.ts";
import {
  type Crc64,
  check,
  DamagedData,
  Slice,
  skipModuleData,
  UnknownRecord,
} from "../../../reference/tools.ts";
import { UsageError } from "../../core/exit.ts";
import { FileReader } from "./file-reader.ts";
import {
  ForeignFile,
  type Header,
  isNewerThanKnown,
  profileWriting,
  readHeader,
  releaseName,
} from "./header.ts";

/** The records that are no key. Redis and Valkey each have their own use for the first. */
const Opcode = {
  keyMetaOrSlotImport: 243,
  slot: 244,
  library: 245,
  moduleData: 247,
  idle: 248,
  frequency: 249,
  fact: 250,
  tableSizes: 251,
  deadlineMs: 252,
  deadlineSeconds: 253,
  database: 254,
  end: 255,
} as const;

const FIRST_FORMAT_WITH_CHECKSUM = 5;
const CHECKSUM_BYTES = 8;
const KEPT_FACTS = new Set(
  "redis-ver valkey-ver ctime used-mem repl-id repl-offset slot-info aof-base aof-preamble".split(" "),
);
/** No type of value has a number this high, and what follows one need not be a key's name. */
const FIRST_OPCODE = 200;
const CLUSTER_SLOTS = 16_384;
/** The last millisecond that a date can show. */
export const LAST_DATE_MS = 8.64e15;

export const NOT_RECORDED = -1;

/** What a snapshot says of the server that wrote it. */
export interface Origin {
  readonly release: string;
  readonly profile: Profile;
  /** Rounded down to the second. A file that does not say has the time at which it was last written. */
  readonly takenMs: number;
  readonly isTimeRecorded: boolean;
  readonly usedBytes: number | undefined;
  /** Its replication offset. Only a server that keeps a backlog records one. */
  readonly replicatedBytes: number | undefined;
  /** A primary and its replicas have the same. */
  readonly replicationId: string | undefined;
  readonly isNewerThanKnown: boolean;
}

/** An RDB file, one key at a time. After each `next()`, the caller reads or passes the value from `reader`. */
export class SnapshotFile {
  readonly origin: Origin;
  /** How many keys, and keys with a deadline, each slot holds. Only a cluster node with a table for each slot says. */
  readonly slots: { readonly keys: number; readonly deadlines: number }[] = [];
  /** Whether something follows the snapshot. */
  hasTrailer = false;

  database = 0;
  type = 0;
  readonly key = new Slice();
  deadlineMs = Number.POSITIVE_INFINITY;
  idleSeconds = NOT_RECORDED;
  frequency = NOT_RECORDED;

  private readonly header: Header;
  private readonly facts = new Map<string, string>();
  private readonly view = new Slice();

  constructor(
    readonly reader: FileReader,
    private readonly checksum?: Crc64,
  ) {
    this.header = readHeader(reader);
    while (reader.peek() === Opcode.fact) this.readRecord(reader.byte());
    if (this.facts.get("aof-base") === "1" || this.facts.get("aof-preamble") === "1")
      throw new ForeignFile(
        "it is the base of an append-only log, and lacks all that was written since. Take a snapshot with BGSAVE or redis-cli --rdb",
      );
    const product = this.facts.has("valkey-ver") ? "valkey" : this.header.product;
    const version = /^\d{1,3}\.\d{1,3}\.\d{1,3}$/.exec(this.facts.get(`${product}-ver`) ?? "")?.[0];
    // Builds from the development branch call themselves 255.255.255 or 999.999.999.
    const isRelease = version !== undefined && !/^(255|999)\./.test(version);
    const [takenMs, usedBytes] = [1000 * Number(this.facts.get("ctime")), Number(this.facts.get("used-mem"))];
    const offset = Number(this.facts.get("repl-offset"));
    const isTimeRecorded = takenMs > 0 && takenMs < LAST_DATE_MS / 2;
    this.origin = {
      release: isRelease ? releaseName(product, version) : `RDB format ${this.header.format}`,
      profile: isRelease ? nearestProfile(product, version) : profileWriting(this.header),
      takenMs: isTimeRecorded ? takenMs : 1000 * Math.floor(reader.source.modifiedMs / 1000),
      isTimeRecorded,
      usedBytes: Number.isSafeInteger(usedBytes) && usedBytes > 0 ? usedBytes : undefined,
      replicatedBytes: offset >= 0 ? offset : undefined,
      replicationId: this.facts.get("repl-id"),
      isNewerThanKnown: isNewerThanKnown(this.header),
    };
  }

  /** False at the end. */
  next(): boolean {
    const { reader } = this;
    this.deadlineMs = Number.POSITIVE_INFINITY;
    this.idleSeconds = this.frequency = NOT_RECORDED;
    for (this.type = reader.byte(); this.type >= FIRST_OPCODE; this.type = reader.byte()) {
      if (this.type === Opcode.end) return this.finish();
      this.readRecord(this.type);
    }
    // A copy, because reading the value may move the window.
    this.key.assign(reader.blobInto(this.view));
    return true;
  }

  private readRecord(opcode: number): void {
    const { reader } = this;
    if (opcode === Opcode.deadlineMs) this.deadlineMs = reader.time();
    else if (opcode === Opcode.idle) this.idleSeconds = reader.length();
    else if (opcode === Opcode.frequency) this.frequency = reader.byte();
    else if (opcode === Opcode.deadlineSeconds) this.deadlineMs = 1000 * Number(reader.signed(4));
    else if (opcode === Opcode.database) this.database = reader.length();
    else if (opcode === Opcode.tableSizes) this.skipLengths(2);
    else if (opcode === Opcode.fact) this.readFact();
    else if (opcode === Opcode.library) reader.skipBlob();
    else if (opcode === Opcode.slot) this.addSlot([reader.length(), reader.length(), reader.length()]);
    else if (opcode === Opcode.moduleData) {
      reader.length();
      skipModuleData(reader);
    } else {
      if (opcode !== Opcode.keyMetaOrSlotImport)
        throw new UnknownRecord(`a record has the unknown type ${opcode}`);
      if (this.header.product === "valkey") this.skipSlotImport();
      else this.skipKeyMeta();
    }
  }

  private readFact(): void {
    const { reader } = this;
    const name = reader.string();
    if (KEPT_FACTS.has(name)) this.facts.set(name, reader.string());
    else reader.skipBlob();
    if (name === "slot-info") this.addSlot(this.facts.get(name)?.split(",").map(Number) ?? []);
  }

  private addSlot([, keys = 0, deadlines = 0]: readonly number[]): void {
    const isSound = keys >= deadlines && deadlines >= 0 && keys < 2 ** 30;
    if (isSound && this.slots.length < CLUSTER_SLOTS) this.slots.push({ keys, deadlines });
  }

  private skipSlotImport(): void {
    this.reader.skipBlob();
    this.skipLengths(2 * this.reader.length());
  }

  private skipKeyMeta(): void {
    for (let classes = this.reader.length(); classes > 0; classes--) {
      this.reader.discard(4);
      skipModuleData(this.reader);
    }
  }

  private skipLengths(count: number): void {
    for (let left = count; left > 0; left--) this.reader.length();
  }

  private finish(): false {
    const { reader, checksum } = this;
    if (this.header.format >= FIRST_FORMAT_WITH_CHECKSUM) {
      reader.pass();
      const computed = checksum?.digest();
      const stored = reader.take(CHECKSUM_BYTES);
      // With rdbchecksum off, the server stores zeros.
      const isSound = !computed || stored.equals(computed) || stored.every((byte) => byte === 0);
      check(isSound, "the checksum does not match, so some byte before it has changed");
    }
    this.hasTrailer = !reader.isAtEnd;
    return false;
  }
}

/** What `items` makes of the open file. A file that cannot be read is a `UsageError` with its name and the offset. */
export function* fromSnapshot<Item>(
  path: string,
  items: (file: SnapshotFile) => Iterable<Item>,
  checksum?: Crc64,
): Generator<Item> {
  let reader: FileReader | undefined;
  try {
    reader = new FileReader(path, checksum && ((bytes) => checksum.add(bytes)));
    yield* items(new SnapshotFile(reader, checksum));
  } catch (error) {
    if (error instanceof ForeignFile)
      throw new UsageError(`cannot read ${path} at offset 0: ${error.message}.`);
    if (error instanceof UnknownRecord)
      throw new UsageError(
        `cannot read ${path} at offset ${reader?.position}: ${error.message}. A newer release or another product may have written it. Inspect the live server instead.`,
      );
    if (error instanceof DamagedData)
      throw new UsageError(`${path} is damaged at offset ${reader?.position ?? 0}: ${error.message}.`);
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall === "open" || syscall === "read"
      ? new UsageError(`cannot read ${path}: ${message}`)
      : error;
  } finally {
    reader?.close();
  }
}
