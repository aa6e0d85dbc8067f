import type { Argument } from "../session.ts";

export interface Naming {
  readonly label: string;
  /** Makes a key's name from a plain one. */
  of(plain: string): Argument;
}

export const PLAIN_NAME: Naming = { label: "a plain name", of: (plain) => plain };

/** There is only one such key in a database. */
export const EMPTY_NAME: Naming = { label: "an empty name", of: () => "" };

export const NAMINGS: readonly Naming[] = [
  PLAIN_NAME,
  // Its length does not fit a byte, and what tells it from others comes last.
  { label: "a long name", of: (plain) => plain.slice(0, 3) + plain.padStart(257, "_") },
  { label: "a binary name", of: (plain) => Buffer.from(`\0\xff\x80 *${plain}`, "latin1") },
  EMPTY_NAME,
];

/** The first, the next and the last of a server's usual 16. */
export const DATABASES: readonly number[] = [0, 1, 15];
