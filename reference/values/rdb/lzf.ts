/** LZF, which RDB uses for strings: runs of literal bytes, and references to the last 8 KB. */

const MAX_LITERALS = 32;
const MAX_DISTANCE = 1 << 13;
const MAX_MATCH = 264;
const SHORT_MATCH = 7;
/** No three bytes of input can give more output than this. */
export const MAX_EXPANSION = MAX_MATCH / 3;

/** Undefined unless the input makes exactly `length` bytes. */
export function decompress(input: Buffer, length: number): Buffer | undefined {
  const output = Buffer.allocUnsafe(length);
  let end = 0;
  for (let at = 0; at < input.length; ) {
    const control = input[at++]!;
    if (control < MAX_LITERALS) {
      if (at + control >= input.length || end + control >= length) return undefined;
      for (let left = control; left >= 0; left--) output[end++] = input[at++]!;
      continue;
    }
    const count = (control >> 5) + (control >> 5 === SHORT_MATCH ? input[at++]! : 0) + 2;
    let from = end - (((control & 31) << 8) | input[at++]!) - 1;
    if (at > input.length || from < 0 || end + count > length) return undefined;
    for (let left = count; left > 0; left--) output[end++] = output[from++]!;
  }
  return end === length ? output : undefined;
}

/** Chooses the matches that Redis chooses, so that equal values give equal payloads. */
export function compress(input: Buffer): Buffer {
  const output = Buffer.allocUnsafe(input.length + Math.ceil(input.length / MAX_LITERALS) + 1);
  const lastSeen = new Map<number, number>();
  /** Notes the three bytes at a place, and returns where their hash was seen before. */
  const visit = (at: number): number => {
    const triple = input.readUIntBE(at, 3) + (at > 0 ? input[at - 1]! << 24 : 0);
    const slot = ((triple >> 8) - triple * 5) & 0xffff;
    const before = lastSeen.get(slot) ?? 0;
    lastSeen.set(slot, at);
    return before;
  };
  let [end, literalsFrom] = [0, 0];
  const flushLiterals = (until: number): void => {
    for (; literalsFrom < until; literalsFrom += MAX_LITERALS) {
      const count = input.copy(output, end + 1, literalsFrom, Math.min(until, literalsFrom + MAX_LITERALS));
      output[end] = count - 1;
      end += count + 1;
    }
  };
  for (let at = 0; at < input.length - 2; ) {
    const from = visit(at);
    if (from === 0 || at - from > MAX_DISTANCE || input.readUIntBE(from, 3) !== input.readUIntBE(at, 3)) {
      at++;
      continue;
    }
    const room = Math.min(input.length - at - 2, MAX_MATCH);
    // With room for more than 16, Redis compares up to 19 bytes before it looks at the limit.
    const longest = room > 16 ? Math.max(room, 19) : room;
    let length = 3;
    while (length < longest && input[from + length] === input[at + length]) length++;
    flushLiterals(at);
    const distance = at - from - 1;
    output[end++] = (Math.min(length - 2, SHORT_MATCH) << 5) | (distance >> 8);
    if (length - 2 >= SHORT_MATCH) output[end++] = length - 2 - SHORT_MATCH;
    output[end++] = distance & 0xff;
    at += length;
    literalsFrom = at;
    if (at < input.length - 2) for (const skipped of [at - 2, at - 1]) visit(skipped);
  }
  flushLiterals(input.length);
  return output.subarray(0, end);
}
