import { UsageError } from "../../core/exit.ts";
import { PUBLISHED_FOLDER } from "../../core/package.ts";
import type { Target, TargetIdentity } from "../../core/target.ts";
import {
  checkRunningServers,
  describeTarget,
  nearestProfileTo,
  openTarget,
  type Permissions,
} from "../../servers/index.ts";
import { NoServerFound } from "../../servers/release.ts";
import { skippable } from "../../servers/skipping.ts";
import { parseSpec, type Spec } from "../../servers/spec.ts";
import type { RunHeader } from "../record/format.ts";
import { openRecording, type Recording } from "../record/recording.ts";

/** One side of a comparison: a live target, or what one did earlier. */
export type Side = Target | Recording;

export interface Sides extends Pick<RunHeader, "pairs" | "notices"> {
  readonly all: readonly Side[];
}

export interface SideOptions extends Permissions {
  readonly oracles: readonly string[];
  readonly subject: string;
  /** What reports call the subject. */
  readonly name?: string;
  /** Commands that the subject is never sent. */
  readonly skip?: readonly string[];
  /** Whether the published recording may stand in for an oracle that cannot be had. */
  readonly mayUseRecording: boolean;
  readonly say: (line: string) => void;
}

export const isLive = (side: Side): side is Target => "start" in side;

const openSide = (spec: Spec, other?: TargetIdentity): Promise<Side> =>
  spec.kind === "recording" ? openRecording(spec.text, spec.place) : openTarget(spec, other);

async function openSubject(
  spec: Spec,
  name: string | undefined,
  skipped: readonly string[],
  other?: TargetIdentity,
): Promise<Side> {
  if (spec.kind === "recording" && skipped.length > 0)
    throw new UsageError(`--skip needs a live subject, and ${spec.text} was sent its commands earlier.`);
  const side = await (skipped.length > 0 ? openTarget(spec, other, skipped) : openSide(spec, other));
  const identity = {
    ...side.identity,
    ...(name !== undefined && { name, isNamed: true }),
    ...(skipped.length > 0 && { skipped }),
  };
  const standalone = isLive(side) && side.standalone;
  return { ...side, identity, ...(standalone && { standalone: { ...standalone, identity } }) };
}

export async function openSides(options: SideOptions): Promise<Sides> {
  const oracles = [...new Set(options.oracles)].map(parseSpec);
  const subject = parseSpec(options.subject);
  const skipped = skippable(options.skip ?? []);
  // A bare `reference` follows each oracle's version. Any other subject runs once, for all of them.
  const followsOracle = subject.kind === "reference" && !subject.profile;
  if (followsOracle && oracles.length > 1 && options.name !== undefined)
    throw new UsageError(
      "--name labels one subject, and reference is another for each oracle. Give it a version, such as reference:7.2.",
    );
  await checkRunningServers([...oracles, subject], options, (spec) => (spec === subject ? skipped : []));
  const all: Side[] = [];
  const notices: string[] = [];
  const add = (role: string, side: Side): number => {
    options.say(`${role}: ${describeTarget(side.identity)}`);
    if (isLive(side) && side.lacks.includes("nodelay"))
      options.say(
        `Note: the ${role} holds back replies that it writes in pieces, which slows the run. Set TCP_NODELAY on its sockets.`,
      );
    return all.push(side) - 1;
  };

  async function openOracle(spec: Spec): Promise<Side> {
    try {
      return await openSide(spec, fixedSubject?.identity);
    } catch (error) {
      if (!(error instanceof NoServerFound) || !options.mayUseRecording) throw error;
      const recording = await openRecording(spec.text, `${PUBLISHED_FOLDER}#${spec.text}`).catch(
        (refusal: unknown) => {
          throw refusal instanceof UsageError ? error : refusal;
        },
      );
      const notice = `The oracle is the published recording, because there is ${error.message}`;
      notices.push(notice);
      options.say(notice);
      return recording;
    }
  }

  const fixedSubject = followsOracle ? undefined : await openSubject(subject, options.name, skipped);
  const subjects = new Map<string, number>();
  const pairs: Sides["pairs"][number][] = [];
  for (const spec of oracles) {
    const side = await openOracle(spec);
    if (side.identity.name === options.name)
      throw new UsageError(`--name ${options.name} is the name of an oracle. Give the subject another.`);
    const oracle = add("oracle", side);
    const own = fixedSubject ?? (await openSubject(subject, options.name, skipped, side.identity));
    const { name, origin } = own.identity;
    if (origin === nearestProfileTo(side.identity)) notices.push(`${name} is ${origin}, not a model of it.`);
    const position = subjects.get(name) ?? add("subject", own);
    subjects.set(name, position);
    pairs.push({ oracle, subject: position });
  }
  return { all, pairs, notices };
}
