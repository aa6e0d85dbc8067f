import {
  DATABASES,
  LIFETIMES,
  type Lifetime,
  NAMINGS,
  type Naming,
  PATHS,
  type Path,
  type Specimen,
  WRITTEN_STRINGS,
} from "../../src/core/index.ts";
import type { Level } from "./pairs.ts";
import { type Call, movesElsewhere } from "./rows.ts";

export const PERMANENT = { label: "no deadline before", ms: undefined } as const;
export const EXPIRED = { label: "a key that has just expired", ms: undefined } as const;
export const MISSING = { label: "a key that is not there", ms: undefined } as const;

/** What became of an earlier key of the same name. */
export type Past = "deleted" | "expired" | "renewed";

/** One level on each axis. An axis that is left out has its plainest level. */
export interface Circumstances {
  readonly value?: Specimen;
  /** The new lifetime if the command gives one, or else the one that the key has. */
  readonly lifetime?: Lifetime | typeof PERMANENT | typeof EXPIRED | typeof MISSING;
  readonly written?: Level & { readonly text: string };
  readonly name?: Naming;
  readonly database?: Level & { readonly index: number };
  readonly position?: Level & { readonly index: number };
  readonly past?: Level & { readonly what: Past };
  /** What has the key's name in the database that it goes to. */
  readonly occupant?: Level & { readonly isExpired: boolean };
  readonly path?: Path;
  readonly protocol?: Level;
  readonly spelling?: Level;
}

/** The levels of each axis. Undefined is the plainest. */
export type Axes = { readonly [Axis in keyof Circumstances]: readonly Circumstances[Axis][] };

/** For a list that starts with its plainest level. */
const varied = <T>(levels: readonly T[]): (T | undefined)[] => [undefined, ...levels.slice(1)];

export const POSITIONS: NonNullable<Circumstances["position"]>[] = ["first", "second", "last"].map(
  (place, index) => ({ label: `the ${place} of three keys`, index }),
);

export const OF_ANY_CALL = {
  name: varied(NAMINGS),
  database: varied(DATABASES.map((index) => ({ label: `database ${index}`, index }))),
  past: [
    undefined,
    { label: "a key that was deleted and made again", what: "deleted" },
    { label: "a key that expired and was made again", what: "expired" },
    { label: "a key that had a later deadline first", what: "renewed" },
  ],
  path: varied(PATHS),
  protocol: [undefined, { label: "RESP3" }],
} satisfies Axes;

const WRITTEN = varied(WRITTEN_STRINGS);
const SPELLINGS = [undefined, { label: "options in lower case" }];
const OCCUPANTS = [
  undefined,
  { label: "a live key at the destination", isExpired: false },
  { label: "an expired key at the destination", isExpired: true },
];
const ANY_LIFETIME = [PERMANENT, ...LIFETIMES];

export const axesOf = ({ line, values, isRead }: Call): Axes => ({
  value: values,
  ...(isRead ? {} : { lifetime: ANY_LIFETIME }),
  ...OF_ANY_CALL,
  ...(line.includes("$v") ? { written: WRITTEN } : {}),
  ...(movesElsewhere({ line }) ? { occupant: OCCUPANTS } : {}),
  ...(line.includes("{") ? { position: POSITIONS } : {}),
  ...(/ [A-Z]+\b/.test(line) ? { spelling: SPELLINGS } : {}),
});
