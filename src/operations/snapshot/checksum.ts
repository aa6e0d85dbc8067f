import { createCRC64 } from "hash-wasm";

/** Redis's polynomial, with its bits reversed. */
const POLYNOMIAL = "95ac9329ac4bc9b5";
const WIDTH_BYTES = 8;

export interface Checksum {
  add(bytes: Buffer): void;
  /** As a snapshot stores it. */
  finish(): Buffer;
}

/** The library starts from all ones and inverts the result. Redis does neither, so the first bytes and the result are inverted. */
export async function startChecksum(): Promise<Checksum> {
  const crc = await createCRC64(POLYNOMIAL);
  const inverted = (bytes: Uint8Array): Uint8Array => Uint8Array.from(bytes, (byte) => ~byte);
  let toInvert = WIDTH_BYTES;
  let isFinished = false;
  return {
    add(bytes) {
      if (isFinished) return;
      const first = inverted(bytes.subarray(0, toInvert));
      crc.update(first).update(bytes.subarray(first.length));
      toInvert -= first.length;
    },
    finish() {
      isFinished = true;
      return Buffer.from(inverted(crc.digest("binary"))).reverse();
    },
  };
}
