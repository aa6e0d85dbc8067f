/**
 * The milliseconds in the upper 64 bits, and the sequence number in the lower. It makes a bad key for a Map or a Set:
 * V8 hashes only the lower 64 bits, which are 0 in most ids.
 */
export type StreamId = bigint;

export const MAX_PART = 2n ** 64n - 1n;
export const MAX_ID: StreamId = 2n ** 128n - 1n;

export const streamId = (ms: bigint, sequence = 0n): StreamId => (ms << 64n) | sequence;
export const msOf = (id: StreamId): bigint => id >> 64n;
export const sequenceOf = (id: StreamId): bigint => id & MAX_PART;
export const formatId = (id: StreamId): string => `${msOf(id)}-${sequenceOf(id)}`;
