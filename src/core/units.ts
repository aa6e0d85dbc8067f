import prettyBytes from "pretty-bytes";
import prettyMilliseconds from "pretty-ms";

export const HOUR_MS = 3_600_000;

/** In powers of 1,024, as Redis's `mb` and `gb` are. */
export const sizeText = (bytes: number): string => prettyBytes(Math.round(bytes), { binary: true });

export const durationText = (ms: number): string =>
  prettyMilliseconds(Math.round(ms), { unitCount: 2, secondsDecimalDigits: ms < 60_000 ? 1 : 0 });
