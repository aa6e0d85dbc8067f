import { integerOf } from "../../base/numbers.ts";
import { check, RdbReader } from "./reader.ts";
import { bigEndian, littleEndian, widthOf } from "./writer.ts";

/** Redis's compact blocks of elements: listpacks, and the older ziplists, zipmaps and intsets. */

const END = 0xff;
/** The header has no room for a larger count. */
const MANY = 0xffff;
const LISTPACK_WIDTHS = [2, 3, 4, 8];
/** By the byte that introduces an integer. */
const ZIPLIST_WIDTHS = new Map([
  [0xfe, 1],
  [0xc0, 2],
  [0xf0, 3],
  [0xd0, 4],
  [0xe0, 8],
]);

/** A listpack's element ends with its own length, seven bits to a byte. */
const trailerBytes = (length: number): number =>
  1 + [127, 16_382, 2_097_150, 268_435_454].filter((most) => length > most).length;

function readUntilEnd(reader: RdbReader, count: number, read: () => string): string[] {
  const elements: string[] = [];
  while (reader.peek() !== END) elements.push(read());
  reader.byte();
  check(reader.isAtEnd && (count === MANY || count === elements.length), "a packed block has the wrong size");
  return elements;
}

function listpackElement(reader: RdbReader): string {
  const first = reader.byte();
  if (first < 0x80) return `${first}`;
  if (first < 0xc0) return reader.text(first & 0x3f);
  if (first < 0xe0) return `${((((first & 0x1f) << 8) | reader.byte()) << 19) >> 19}`;
  if (first < 0xf0) return reader.text(((first & 0x0f) << 8) | reader.byte());
  if (first === 0xf0) return reader.text(reader.unsigned(4));
  const width = LISTPACK_WIDTHS[first - 0xf1];
  check(width, "a listpack has an unknown encoding");
  return `${reader.signed(width)}`;
}

export function readListpack(block: Buffer): string[] {
  const reader = new RdbReader(block);
  check(reader.unsigned(4) === block.length, "a listpack has the wrong size");
  return readUntilEnd(reader, reader.unsigned(2), () => {
    const start = reader.offset;
    const element = listpackElement(reader);
    reader.take(trailerBytes(reader.offset - start));
    return element;
  });
}

export function readZiplist(block: Buffer): string[] {
  const reader = new RdbReader(block);
  check(reader.unsigned(4) === block.length, "a ziplist has the wrong size");
  reader.take(4);
  return readUntilEnd(reader, reader.unsigned(2), () => {
    if (reader.byte() === 0xfe) reader.take(4);
    if ((reader.peek() ?? 0) < 0xc0) return reader.text(reader.length());
    const first = reader.byte();
    const width = ZIPLIST_WIDTHS.get(first);
    check(width || (first > 0xf0 && first < 0xfe), "a ziplist has an unknown encoding");
    return `${width ? reader.signed(width) : first - 0xf1}`;
  });
}

export function readZipmap(block: Buffer): string[] {
  const reader = new RdbReader(block);
  let isValue = true;
  reader.byte();
  return readUntilEnd(reader, MANY, () => {
    isValue = !isValue;
    const first = reader.byte();
    const length = first < 0xfe ? first : reader.unsigned(4);
    const spare = isValue ? reader.byte() : 0;
    return reader.text(length + spare).slice(0, length);
  });
}

export function readIntset(block: Buffer): string[] {
  const reader = new RdbReader(block);
  const width = reader.unsigned(4);
  check([2, 4, 8].includes(width), "an intset has an unknown encoding");
  const members = reader.repeat(reader.unsigned(4), () => `${reader.signed(width)}`);
  check(reader.isAtEnd, "an intset has the wrong size");
  return members;
}

function listpackBody(element: string): string {
  const { length } = element;
  const integer = integerOf(element);
  if (integer === undefined) {
    if (length < 64) return String.fromCharCode(0x80 | length) + element;
    return (length < 4096 ? bigEndian(0xe000 | length, 2) : `\xf0${littleEndian(length, 4)}`) + element;
  }
  if (integer >= 0 && integer < 128) return String.fromCharCode(Number(integer));
  if (integer >= -4096 && integer < 4096) return bigEndian(0xc000 | (Number(integer) & 0x1fff), 2);
  const width = widthOf(integer, LISTPACK_WIDTHS)!;
  return String.fromCharCode(0xf1 + LISTPACK_WIDTHS.indexOf(width)) + littleEndian(integer, width);
}

const countOf = ({ length }: readonly string[]): string => littleEndian(Math.min(length, MANY), 2);

export function listpackOf(elements: readonly string[]): string {
  let content = "";
  for (const body of elements.map(listpackBody)) {
    const bytes = trailerBytes(body.length);
    content += body;
    for (let at = 0; at < bytes; at++)
      content += String.fromCharCode(((body.length >> (7 * (bytes - 1 - at))) & 127) | (at > 0 ? 128 : 0));
  }
  return `${littleEndian(content.length + 7, 4)}${countOf(elements)}${content}\xff`;
}

function ziplistBody(element: string): string {
  const { length } = element;
  const integer = integerOf(element);
  if (integer === undefined) {
    if (length < 64) return String.fromCharCode(length) + element;
    return (length < 16_384 ? bigEndian(0x4000 | length, 2) : `\x80${bigEndian(length, 4)}`) + element;
  }
  if (integer >= 0 && integer <= 12) return String.fromCharCode(0xf1 + Number(integer));
  const [first, width] = [...ZIPLIST_WIDTHS].find(([, bytes]) => widthOf(integer, [bytes]))!;
  return String.fromCharCode(first) + littleEndian(integer, width);
}

export function ziplistOf(elements: readonly string[]): string {
  let [content, last] = ["", ""];
  for (const element of elements) {
    last =
      (last.length < 0xfe ? String.fromCharCode(last.length) : `\xfe${littleEndian(last.length, 4)}`) +
      ziplistBody(element);
    content += last;
  }
  const sizes = littleEndian(content.length + 11, 4) + littleEndian(content.length + 10 - last.length, 4);
  return `${sizes}${countOf(elements)}${content}\xff`;
}

/** The members have to be integers in ascending order. */
export function intsetOf(members: readonly string[], width: number): string {
  const content = members.map((member) => littleEndian(BigInt(member), width)).join("");
  return littleEndian(width, 4) + littleEndian(members.length, 4) + content;
}
