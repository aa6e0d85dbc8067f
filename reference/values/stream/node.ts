import { PACK_HEADER_BYTES, packedBytes } from "../layout.ts";
import { msOf, type StreamId, sequenceOf } from "./id.ts";

export const [DELETED_FLAG, SAME_NAMES_FLAG] = [1, 2];

export interface StreamEntry {
  readonly id: StreamId;
  /** Names and values in turn. */
  readonly fields: readonly string[];
  isDeleted: boolean;
}

const everyOther = (words: readonly string[], first: number): string[] =>
  words.filter((_, at) => at % 2 === first);
const bytesOf = (elements: readonly string[]): number =>
  elements.reduce((sum, each) => sum + packedBytes(each), 0);

/** One listpack of entries. Their boundaries show, because approximate trimming takes only whole nodes. */
export class StreamNode {
  /** A deleted entry stays until the whole node goes. */
  readonly entries: StreamEntry[] = [];
  liveCount = 0;
  bytes: number;

  /** Entries that have the same `names` store only their values. */
  constructor(
    readonly firstId: StreamId,
    private readonly names: readonly string[],
  ) {
    this.bytes = PACK_HEADER_BYTES + bytesOf(this.elements());
  }

  static startingWith({ id, fields }: StreamEntry): StreamNode {
    return new StreamNode(id, everyOther(fields, 0));
  }

  add(entry: StreamEntry): void {
    this.entries.push(entry);
    this.bytes += bytesOf(this.elementsOf(entry));
    if (!entry.isDeleted) this.liveCount++;
  }

  /** As Redis packs it. */
  elements(): string[] {
    const { liveCount, entries, names } = this;
    const header = [liveCount, entries.length - liveCount, names.length, ...names, 0].map(String);
    return header.concat(entries.flatMap((entry) => this.elementsOf(entry)));
  }

  clone(): StreamNode {
    const copy = new StreamNode(this.firstId, this.names);
    for (const entry of this.entries) copy.add({ ...entry });
    return copy;
  }

  private elementsOf({ id, fields, isDeleted }: StreamEntry): string[] {
    const { names, firstId } = this;
    const isAlike = fields.length === 2 * names.length && names.every((name, at) => name === fields[2 * at]);
    const flags = (isDeleted ? DELETED_FLAG : 0) | (isAlike ? SAME_NAMES_FLAG : 0);
    const distances = [msOf, sequenceOf].map((part) => BigInt.asIntN(64, part(id) - part(firstId)));
    const elements = [
      flags,
      ...distances,
      ...(isAlike ? everyOther(fields, 1) : [fields.length / 2, ...fields]),
    ];
    return [...elements, elements.length].map(String);
  }
}
