/** Redis's polynomial, with its bits reversed. */
const POLYNOMIAL = 0x95ac9329ac4bc9b5n;
const STRIDE = 8;

/** At `256 * zeros + byte`, the halves of the remainder of that byte with so many zero bytes after it. */
const LOW = new Int32Array(256 * STRIDE);
const HIGH = new Int32Array(256 * STRIDE);
for (let byte = 0; byte < 256; byte++) {
  let rest = BigInt(byte);
  for (let bit = 0; bit < 8; bit++) rest = (rest >> 1n) ^ (rest & 1n ? POLYNOMIAL : 0n);
  LOW[byte] = Number(rest & 0xffffffffn);
  HIGH[byte] = Number(rest >> 32n);
}
for (let at = 256; at < LOW.length; at++) {
  const low = LOW[at - 256]!;
  const high = HIGH[at - 256]!;
  LOW[at] = LOW[low & 255]! ^ ((low >>> 8) | (high << 24));
  HIGH[at] = HIGH[low & 255]! ^ (high >>> 8);
}

/**
 * The checksum of snapshots and of DUMP's payloads. DUMP cannot wait for a library that starts asynchronously, and
 * one that takes a byte at a time would halve the speed of reading a snapshot.
 */
export class Crc64 {
  private readonly halves = new Int32Array(2);

  add(bytes: Uint8Array): this {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let low = this.halves[0]!;
    let high = this.halves[1]!;
    let at = 0;
    for (; at + STRIDE <= bytes.length; at += STRIDE) {
      const first = low ^ words.getInt32(at, true);
      const second = high ^ words.getInt32(at + 4, true);
      const a = 1792 + (first & 255);
      const b = 1536 + ((first >>> 8) & 255);
      const c = 1280 + ((first >>> 16) & 255);
      const d = 1024 + (first >>> 24);
      const e = 768 + (second & 255);
      const f = 512 + ((second >>> 8) & 255);
      const g = 256 + ((second >>> 16) & 255);
      const h = second >>> 24;
      low = LOW[a]! ^ LOW[b]! ^ LOW[c]! ^ LOW[d]! ^ LOW[e]! ^ LOW[f]! ^ LOW[g]! ^ LOW[h]!;
      high = HIGH[a]! ^ HIGH[b]! ^ HIGH[c]! ^ HIGH[d]! ^ HIGH[e]! ^ HIGH[f]! ^ HIGH[g]! ^ HIGH[h]!;
    }
    for (; at < bytes.length; at++) {
      const index = (low ^ bytes[at]!) & 255;
      low = LOW[index]! ^ ((low >>> 8) | (high << 24));
      high = HIGH[index]! ^ (high >>> 8);
    }
    this.halves[0] = low;
    this.halves[1] = high;
    return this;
  }

  /** Of the bytes so far, as Redis stores it. */
  digest(): Buffer {
    const digest = Buffer.alloc(8);
    digest.writeInt32LE(this.halves[0]!, 0);
    digest.writeInt32LE(this.halves[1]!, 4);
    return digest;
  }
}
