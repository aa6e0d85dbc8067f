/*
 * A sparse HyperLogLog is a list of runs of equal registers. `1rrrrrll` is a run of up to 4 with a rank,
 * `00llllll` one of up to 64 empty ones, and `01llllll llllllll` a longer one. Ranks and lengths count from 1.
 */

export interface Run {
  readonly rank: number;
  readonly length: number;
}

export const HIGHEST_RUN_RANK = 32;
const LONGEST_RANKED_RUN = 4;
/** After a change Redis joins equal neighbours, but looks only this often, so equal registers can differ in bytes. */
const JOINING_STEPS = 5;

export const bytesAt = (bytes: Buffer, at: number): number => (bytes[at]! >> 6 === 1 ? 2 : 1);

export const rankAt = (bytes: Buffer, at: number): number =>
  bytes[at]! < 0x80 ? 0 : ((bytes[at]! >> 2) & 31) + 1;

export function lengthAt(bytes: Buffer, at: number): number {
  const first = bytes[at]!;
  if (first >= 0x80) return (first & 3) + 1;
  return (first < 0x40 ? first : (first & 63) * 256 + (bytes[at + 1] ?? 0)) + 1;
}

export function encodeRun({ rank, length }: Run): number[] {
  if (length === 0) return [];
  if (rank > 0) return [0x80 | ((rank - 1) << 2) | (length - 1)];
  return length <= 64 ? [length - 1] : [0x40 | ((length - 1) >> 8), (length - 1) & 255];
}

/** Works in place, from the run at `start`, and returns the part of the bytes that is still in use. */
export function joinRuns(all: Buffer, start: number): Buffer {
  let [bytes, at] = [all, start];
  for (let step = 0; step < JOINING_STEPS && at + 1 < bytes.length; step++) {
    const [rank, length] = [rankAt(bytes, at), lengthAt(bytes, at) + lengthAt(bytes, at + 1)];
    if (rank > 0 && rank === rankAt(bytes, at + 1) && length <= LONGEST_RANKED_RUN) {
      bytes = bytes.copyWithin(at, at + 1).subarray(0, -1);
      bytes.set(encodeRun({ rank, length }), at);
    } else at += bytesAt(bytes, at);
  }
  return bytes;
}
