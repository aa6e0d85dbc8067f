import type { Readable } from "node:stream";
import type { ProfileName } from "../../../reference/index.ts";
import type { Target } from "../../core/target.ts";
import { HEADROOM, type Outlook, outlookOf } from "./growth/outlook.ts";
import { evenSample, type KeySample } from "./key-sample.ts";
import {
  conditionsOf,
  DEFAULT_POLICIES,
  DEFAULT_PROFILE,
  SPARING_POLICIES,
  type SweepOptions,
  settingsOf,
  sizesUpTo,
} from "./options.ts";
import { Passes } from "./passes.ts";
import type { Stage } from "./replay/pass.ts";
import { canAlwaysEvict } from "./safety.ts";
import { type Part, ROWS_SCRIPT, type Script } from "./script.ts";
import { ROOMY_LIMIT, type Setting } from "./setting.ts";
import { appendPart, closeSpool, completeSpool, openSpool } from "./spool.ts";
import { peakMemoryOf, type Sweep, sweep } from "./sweep.ts";
import { Batch } from "./trace/batch.ts";
import { TooManyKeys } from "./trace/limits.ts";
import { readTrace, type TraceSummary } from "./trace/read-trace.ts";
import type { TimeUnit } from "./trace/times.ts";
import { type Verification, verify } from "./verify.ts";
import { openWarmStart, type WarmStart } from "./warm/warm-start.ts";

export interface Plan extends Omit<SweepOptions, "profile"> {
  readonly name: string;
  open(): Readable;
  /** Then a trace with too many keys is read again, for a sample of them. */
  readonly canReopen?: boolean;
  readonly snapshot?: string;
  /** The patterns of the keys that may be evicted, because the application rebuilds them. */
  readonly cache?: readonly string[];
  /** By default, the snapshot's. */
  readonly profile?: ProfileName;
  /** The share of the keys to simulate. By default, as many as fit. */
  readonly sample?: number;
  readonly timeUnit?: TimeUnit;
  /** Plays the trace this many times faster. TTLs stay as they are. */
  readonly speed?: number;
  readonly verify?: { readonly target: Target; readonly seconds: number };
  /** Called as the sweep starts. What it returns is called as the sweep ends. */
  readonly watch?: (passes: Passes) => () => void;
}

export interface Simulation extends Sweep {
  readonly cache: readonly string[];
  readonly warm?: WarmStart;
  readonly verification?: Verification;
}

const SMALLER_SAMPLE = 1 / 8;
/** On a small server, a few more clients or a moment's backlog outweigh any share of its size. */
const LEAST_SPARE_BYTES = 4 * 2 ** 20;

export async function simulate(plan: Plan): Promise<Simulation> {
  const warm =
    plan.snapshot === undefined ? undefined : await openWarmStart(plan.snapshot, plan.sample, plan.seed);
  const options = { ...plan, profile: plan.profile ?? warm?.profile ?? DEFAULT_PROFILE };
  // Faults in the lists show before the trace is read.
  settingsOf(options);
  const sample = warm?.sample ?? evenSample(plan.sample ?? 1, plan.seed);
  try {
    return await simulateSample(options, sample, warm);
  } catch (error) {
    if (!(error instanceof TooManyKeys && plan.canReopen)) throw error;
    return simulate({ ...plan, sample: sample.share * SMALLER_SAMPLE });
  }
}

interface Survey {
  readonly peakBytes: number;
  readonly outlook?: Outlook;
}

/** A first pass without a limit shows which sizes are worth trying, and where memory is going. Rows may need neither. */
async function surveyed(
  options: SweepOptions,
  stage: Stage,
  passes: Passes,
  reading: Promise<TraceSummary>,
): Promise<Survey> {
  const maxmemory = options.maxmemory ?? [ROOMY_LIMIT];
  const looksAhead = !stage.script.isRows || !settingsOf({ ...options, maxmemory }).every(canAlwaysEvict);
  if (options.maxmemory && !looksAhead) return { peakBytes: 0 };
  const [setting] = settingsOf({ ...options, policy: ["allkeys-lru"], maxmemory: [ROOMY_LIMIT] });
  const durationMs = looksAhead ? (await reading).durationMs : undefined;
  const outcome = await passes.run({ ...stage, setting: setting as Setting, ledgersOverMs: durationMs });
  const peakBytes = peakMemoryOf(outcome, stage);
  if (durationMs === undefined) return { peakBytes };
  return { peakBytes, outlook: outlookOf(outcome.ledgers, peakBytes, durationMs, stage) };
}

function settingsFor(options: SweepOptions, stage: Stage, { peakBytes, outlook }: Survey): Setting[] {
  const fixedBytes = stage.conditions.baselineBytes + stage.sample.giantBytes;
  const hasUnnamed = outlook?.trends.some(({ isCache }) => !isCache);
  const policy = options.policy ?? [...DEFAULT_POLICIES, ...(hasUnnamed ? SPARING_POLICIES : [])];
  const need = [outlook?.needs.all, outlook?.needs.lasting].find((each) => each && !each.doubt);
  const neededBytes = need && Math.max(need.bytes, need.bytes / HEADROOM + LEAST_SPARE_BYTES);
  const maxmemory = options.maxmemory ?? sizesUpTo(peakBytes, fixedBytes, neededBytes);
  return settingsOf({ ...options, policy, maxmemory }, fixedBytes);
}

async function simulateSample(
  plan: Plan & SweepOptions,
  sample: KeySample,
  warm: WarmStart | undefined,
): Promise<Simulation> {
  const [source, spool] = [plan.open(), openSpool()];
  const passes = new Passes(spool);
  const stopWatching = plan.watch?.(passes);
  let reading!: Promise<TraceSummary>;
  // Rows need nothing from the trace's end, so they are played while it is read.
  const knownScript = new Promise<Script>((resolve, reject) => {
    const emit = (part: Part): void => {
      appendPart(spool, part);
      if (part instanceof Batch) resolve(ROWS_SCRIPT);
    };
    const options = { profile: plan.profile, timeUnit: plan.timeUnit, cache: plan.cache, sample, warm, emit };
    reading = readTrace(source, plan.name, options, plan.speed).finally(() => completeSpool(spool));
    reading.then(({ script }) => resolve(script), reject);
  });
  const sweeping = async (): Promise<Sweep> => {
    const script = await knownScript;
    const overheadBytes = Math.max(
      script.overheadBytes + (warm?.backlog.heldBytes ?? 0),
      warm?.otherBytes ?? 0,
    );
    const conditions = conditionsOf(plan, overheadBytes, script.startMs, warm?.backlog.toComeBytes);
    const stage = { conditions, script, sample };
    const survey = await surveyed(plan, stage, passes, reading);
    return sweep(passes, reading, settingsFor(plan, stage, survey), stage, survey.outlook);
  };
  try {
    const [swept] = await Promise.all([sweeping(), reading]).finally(() => {
      stopWatching?.();
      return passes.close();
    });
    const verification =
      plan.verify && (await verify(plan.verify.target, spool, plan.verify.seconds, swept.predictions, swept));
    return { ...swept, cache: plan.cache ?? [], warm, verification };
  } finally {
    source.destroy();
    await reading.catch(() => {});
    closeSpool(spool);
  }
}
