import type { Reply } from "../../core/observation.ts";
import { sameReplies } from "./compare.ts";
import type { Playback, Player } from "./player.ts";
import type { Step } from "./step.ts";
import { driftMs, soundBursts } from "./timing.ts";

/** A sequence on whose last step the two sides differ. */
export interface Divergence {
  readonly steps: readonly Step[];
  /** For each step, the oracle's replies. */
  readonly oracle: Playback["replies"];
  /** The subject's replies to the last step. */
  readonly subject: readonly Reply[];
}

export interface Outcome {
  /** The steps before the first that fell too near a deadline on either side. */
  readonly sound: readonly Step[];
  /** For each step, the oracle's replies. */
  readonly replies: Playback["replies"];
  readonly expiries: number;
  readonly divergence?: Divergence;
}

export function judge(steps: readonly Step[], oracle: Playback, subject: Playback): Outcome {
  const burstCount = Math.min(soundBursts(oracle.bursts), soundBursts(subject.bursts));
  const burstStarts = [0, ...[...steps.keys()].filter((index) => steps[index]?.kind === "wait")];
  const sound = steps.slice(0, burstStarts[burstCount]);
  const clocks = {
    offsetMs: (oracle.bursts[0]?.startMs ?? 0) - (subject.bursts[0]?.startMs ?? 0),
    driftMs: Math.max(
      ...[oracle, subject].map(({ bursts, blurMs }) => blurMs + driftMs(bursts.slice(0, burstCount))),
    ),
  };
  const at = sound.findIndex(
    (step, index) => !sameReplies(step, oracle.replies[index] ?? [], subject.replies[index] ?? [], clocks),
  );
  const divergence = at >= 0 && {
    steps: steps.slice(0, at + 1),
    oracle: oracle.replies.slice(0, at + 1),
    subject: subject.replies[at] ?? [],
  };
  return { sound, replies: oracle.replies, expiries: oracle.expiries, divergence: divergence || undefined };
}

const TRIES_WHILE_VOID = 5;

/** The two sides, given the same sequences. */
export class Duel {
  constructor(
    private readonly oracle: Player,
    private readonly subject: Player,
  ) {}

  async run(steps: readonly Step[]): Promise<Outcome> {
    // A side that works in this process would make the other's steps late.
    if (this.oracle.isInProcess || this.subject.isInProcess)
      return judge(steps, await this.oracle.play(steps), await this.subject.play(steps));
    const [oracle, subject] = await Promise.all([this.oracle.play(steps), this.subject.play(steps)]);
    return judge(steps, oracle, subject);
  }

  /** Runs the steps until none of them is void, a bounded number of times. */
  async replay(steps: readonly Step[]): Promise<Divergence | undefined> {
    for (let tries = 0; tries < TRIES_WHILE_VOID; tries++) {
      const { sound, divergence } = await this.run(steps);
      if (divergence || sound.length === steps.length) return divergence;
    }
    return undefined;
  }
}
