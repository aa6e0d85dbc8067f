import { type Command, type Need, type Scenario, type Session, scenario } from "../../../src/core/index.ts";
import { lifetime, typed } from "../inspect.ts";

interface Report {
  readonly name: string;
  readonly source: string;
  readonly about: string;
  readonly needs?: readonly Need[];
  readonly probes?: readonly Command[];
  /** Commands as typed into redis-cli, and waits in milliseconds. TTL and HTTL are recorded to the minute. */
  readonly steps: readonly (string | number)[];
}

export const reportedId = (name: string): string => `ttl-commands/reported-${name}`;

/** Sends the steps and records each reply. */
export async function play(redis: Session, steps: Report["steps"]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    if (typeof step === "number") {
      await redis.wait(step);
      continue;
    }
    const reply = await redis.attempt(...typed(step));
    const inMinutes = Array.isArray(reply)
      ? reply.map((each) => lifetime(each, 1000))
      : lifetime(reply, 1000);
    redis.record(`${index + 1}. ${step}`, /^H?TTL /.test(step) ? inMinutes : reply);
  }
}

/** A bug report as a scenario. Its steps must give the same replies however late each one comes. */
export const reported = ({ name, steps, ...rest }: Report): Scenario =>
  scenario({ id: reportedId(name), ...rest, run: (redis) => play(redis, steps) });
