import {
  type Bearing,
  type Command,
  type Need,
  type Rule,
  type Scenario,
  type Session,
  type Settings,
  scenario,
  typed,
} from "../../../src/core/index.ts";
import { rulesOf, topicOf } from "../bearings.ts";
import { lifetime } from "../inspect.ts";

interface Observed {
  readonly line: string;
  readonly bearing: Bearing;
}

/** Set-up as typed into redis-cli or as a function, a wait in milliseconds, or a command whose reply is recorded. */
export type Step = string | ((redis: Session) => Promise<void>) | number | Observed;

interface Report {
  readonly name: string;
  readonly source: string;
  readonly about: string;
  readonly needs?: readonly Need[];
  readonly settings?: Settings;
  readonly probes?: readonly Command[];
  readonly steps: readonly Step[];
}

type Details = Pick<Bearing, "topic" | "control">;

/** A step whose reply shows whether the rule is kept. */
export const shows = (rule: Rule, line: string, details: Details = {}): Observed => ({
  line,
  bearing: { rule, topic: topicOf(line), ...details },
});

/** A step whose reply can break the rule, but does not earn it. */
export const hints = (rule: Rule, line: string, details: Details = {}): Observed => ({
  line,
  bearing: { ...shows(rule, line, details).bearing, isWeak: true },
});

export const rulesOfSteps = (steps: readonly Step[]): Rule[] =>
  rulesOf(steps.flatMap((step) => (typeof step === "object" ? [step.bearing] : [])));

export const reportedId = (name: string): string => `ttl-commands/reported-${name}`;

/** TTL and HTTL are recorded to the minute. */
async function observe(redis: Session, { line, bearing }: Observed, place: number): Promise<void> {
  const reply = await redis.attempt(...typed(line));
  const inMinutes = Array.isArray(reply) ? reply.map((each) => lifetime(each, 1000)) : lifetime(reply, 1000);
  redis.record(bearing, `${place}. ${line}`, /^H?TTL /.test(line) ? inMinutes : reply);
}

export async function play(redis: Session, steps: readonly Step[]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    if (typeof step === "number") await redis.wait(step);
    else if (typeof step === "string") await redis.arrange([typed(step)]);
    else if (typeof step === "function") await step(redis);
    else await observe(redis, step, index + 1);
  }
}

/** A bug report as a scenario. Its steps must give the same replies however late each one comes. */
export const reported = ({ name, steps, ...rest }: Report): Scenario =>
  scenario({ id: reportedId(name), rules: rulesOfSteps(steps), ...rest, run: (redis) => play(redis, steps) });
