import { groupBy } from "../../src/core/group-by.ts";
import { type Command, expecting, type Session, type Story } from "../../src/core/index.ts";
import { wordText } from "../../src/core/transcript-text.ts";
import { flawField } from "../rules/copy-symptoms.ts";
import type { Copier } from "./copiers.ts";
import type { Discrepancy } from "./discrepancies.ts";
import { bytes, type Key, type Keyspace, READERS } from "./keyspace.ts";

/** How a fill's keys came about. Each copy has one observation for each group. */
export interface Cases {
  /** The same on every server. A finding's title lists them. */
  readonly groups: readonly string[];
  groupOf(key: Key): string;
  /** Timing decides which keys a fault hits, so the values do not name them. */
  readonly isTimed?: boolean;
  /** For keys whose names are not the same in each trial. */
  nameOf?(key: Key): string | undefined;
  /** The commands that made the key, for a finding's example. */
  storyOf?(key: Key): Story | undefined;
  /** Those of a group's commands that `arrange` saw refused. */
  refusedIn?(group: string): readonly Command[];
}

const TYPES: Readonly<Record<string, string>> = {
  string: "a string",
  hash: "a hash",
  list: "a list",
  set: "a set",
  zset: "a sorted set",
  stream: "a stream",
};
const OTHER_TYPE = "another type";

export const BY_TYPE: Cases = {
  groups: [...Object.values(TYPES), OTHER_TYPE],
  groupOf: ({ type }) => TYPES[type] ?? OTHER_TYPE,
};

const LISTED_KEYS = 3;
const SHOWN_NAME_BYTES = 60;

const keyText = ({ database, name }: Key): string =>
  `${wordText(name, SHOWN_NAME_BYTES)}${database === 0 ? "" : ` in database ${database}`}`;

function questionFor({ key, flaw }: Discrepancy): Command {
  const name = bytes(key.name);
  if (flaw.startsWith("key deadline")) return ["PTTL", name];
  if (!flaw.startsWith("field deadline")) return READERS[key.type]?.command(name) ?? ["TYPE", name];
  const fields = [...(key.fields?.keys() ?? [])].sort().map(bytes);
  return ["HPTTL", name, "FIELDS", fields.length, ...fields];
}

/** The key is asked about before and after it is copied. */
function exampleOf({ story: [before, after] }: Copier, cases: Cases, first: Discrepancy): Story {
  const { key } = first;
  const select: Story = key.database === 0 ? [] : [["SELECT", key.database]];
  const writes = cases.storyOf?.(key) ?? [`write ${keyText(key)}, among many other keys`, ...select];
  const back: Story = key.database === 0 ? [] : [["SELECT", 0]];
  return [...before, ...writes, questionFor(first), ...after, questionFor(first), ...back];
}

function namesOf(cases: Cases, alike: readonly Discrepancy[]): string[] {
  const names = [...new Set(alike.map(({ key }) => cases.nameOf?.(key) ?? keyText(key)))].sort();
  const more = names.splice(LISTED_KEYS).length;
  return more > 0 ? [...names, `${more} more`] : names;
}

/** The values name keys and no times, so that two servers with one fault give the same value. */
export function recordCopy(
  redis: Session,
  copier: Copier,
  given: Cases | undefined,
  original: Keyspace,
  found: readonly Discrepancy[],
): void {
  const cases = given ?? BY_TYPE;
  const byGroup = groupBy(found, ({ key }) => cases.groupOf(key));
  const filled = new Set([...original.keys.values()].map((key) => cases.groupOf(key)));
  const unlisted = [...byGroup.keys()].find((group) => !cases.groups.includes(group));
  if (unlisted !== undefined) throw new Error(`"${unlisted}" is not among the fill's groups`);
  for (const group of cases.groups) {
    const own = byGroup.get(group) ?? [];
    redis.beginCase(cases.refusedIn?.(group));
    const byFlaw = [...groupBy(own, ({ flaw }) => flawField(copier.name, flaw))];
    const examples = new Map(byFlaw.map(([, [first]]) => [first?.key, first as Discrepancy]));
    for (const example of examples.values()) redis.retell(exampleOf(copier, cases, example));
    const flaws = byFlaw.map(([field, alike]) => [field, cases.isTimed || namesOf(cases, alike)]);
    redis.record(
      { rule: copier.rule, topic: group, isWeak: !filled.has(group) || undefined },
      `${copier.name}: ${group}`,
      Object.fromEntries(flaws),
      expecting({}),
    );
  }
}

/** The same observations, each marked with what the server lacked or refused. */
export function recordNoCopy(
  redis: Session,
  { name, rule, needs }: Copier,
  given: Cases | undefined,
  refused: Command | undefined,
): void {
  redis.beginCase(refused ? [refused] : []);
  for (const need of needs) redis.relyOn(need);
  for (const group of (given ?? BY_TYPE).groups)
    redis.record({ rule, topic: group, isWeak: true }, `${name}: ${group}`, null, expecting({}));
}
