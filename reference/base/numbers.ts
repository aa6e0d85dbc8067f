import { type Int64, toInt64 } from "./int64.ts";

export type DoubleFormat = "17 digits" | "shortest";

const CANONICAL_INTEGER = /^(0|-?[1-9]\d{0,18})$/;
const MAX_FLOAT_LENGTH = 5 * 1024 - 1;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
const INFINITY = /^([+-]?)inf(inity)?$/i;

export function integerOf(text: string): Int64 | undefined {
  if (!CANONICAL_INTEGER.test(text)) return undefined;
  return text.length < 16 ? Number(text) : toInt64(BigInt(text));
}

/** The number `digits × base^exponent`, exactly as it was written. */
export interface Numeral {
  readonly isNegative: boolean;
  readonly digits: bigint;
  readonly base: 2 | 10;
  readonly exponent: number;
}

/** C's syntax for floating point, without NaN and leading spaces. An infinity comes as a number. */
export function parseNumeral(text: string): Numeral | number | undefined {
  if (text.length > MAX_FLOAT_LENGTH) return undefined;
  if (INFINITY.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEXADECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", exponent = "0"] = match;
  return {
    isNegative: sign === "-",
    digits: BigInt(`${decimal ? "" : "0x"}${whole}${fraction}`),
    base: decimal ? 10 : 2,
    exponent: Number(exponent) - fraction.length * (decimal ? 1 : 4),
  };
}

/** Undefined also for a number that is too large or too small for a double, unless that is allowed. */
export function parseDouble(text: string, mayOverflow = false): number | undefined {
  const numeral = parseNumeral(text);
  if (typeof numeral !== "object") return numeral;
  const { isNegative, digits, base, exponent } = numeral;
  const value =
    base === 10 ? Number(text) : (isNegative ? -1 : 1) * (digits ? Number(digits) * 2 ** exponent : 0);
  const isLost = !Number.isFinite(value) || (value === 0 && digits !== 0n);
  return isLost && !mayOverflow ? undefined : value;
}

function plain(digits: string, exponent: number): string {
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  const fraction = digits.slice(exponent + 1);
  return digits.slice(0, exponent + 1).padEnd(exponent + 1, "0") + (fraction && `.${fraction}`);
}

function scientific(digits: string, exponent: number, exponentWidth: number): string {
  const power = String(Math.abs(exponent)).padStart(exponentWidth, "0");
  return `${plain(digits, 0)}e${exponent < 0 ? "-" : "+"}${power}`;
}

/** As Redis prints a score: with printf's `%.17g`, or with the fewest digits that read back the same. */
export function formatDouble(value: number, format: DoubleFormat): string {
  if (value < 0 || Object.is(value, -0)) return `-${formatDouble(-value, format)}`;
  if (value === Infinity) return "inf";
  if (Number.isSafeInteger(value)) return String(value);
  const [mantissa, power] = value.toExponential(format === "shortest" ? undefined : 16).split("e");
  const digits = mantissa!.replace(".", "").replace(/0+$/, "");
  const exponent = Number(power);
  if (format === "17 digits") {
    return exponent >= -4 && exponent < 17 ? plain(digits, exponent) : scientific(digits, exponent, 2);
  }
  if (Number.isInteger(value) && value <= 2 ** 62) return String(BigInt(value));
  const decimals = digits.length - 1 - exponent;
  const isPlain = decimals <= 0 ? decimals > -8 : decimals < 7 || Math.abs(exponent) < 4;
  return isPlain ? plain(digits, exponent) : scientific(digits, exponent, 1);
}

/** As printf's `%f` does, with so many decimals. */
export function formatFixed(value: number, decimals: number): string {
  if (value < 0 || Object.is(value, -0)) return `-${formatFixed(-value, decimals)}`;
  if (value === Infinity) return "inf";
  return value < 1e21 ? value.toFixed(decimals) : `${BigInt(value)}.${"0".repeat(decimals)}`;
}
