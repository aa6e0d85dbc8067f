import { isBehaviour, lackForStart, lackText, type Need } from "../../core/capabilities.ts";
import { isClusterRefusal } from "../../core/cluster.ts";
import { type Feature, featuresOf, unknownName, withoutImplied } from "../../core/features.ts";
import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Command, Settings } from "../../core/session.ts";
import {
  type Connection,
  ConnectionLost,
  Lacking,
  type Server,
  type Target,
  Unsupported,
} from "../../core/target.ts";
import { HUNG_UP } from "../../servers/hanging-up.ts";
import { BEHAVIOUR_SETTINGS, BEHAVIOUR_TESTS } from "./behaviours.ts";
import { connectForTrial } from "./reopening.ts";

export type Refusal = readonly [command: Command, error: string];

/** Some servers answer OK to any DEBUG. */
const withItsEffect = (need: Need): Need[] => (need === "debug" ? [need, "pausing"] : [need]);

async function isRefused(connection: Connection, { steps }: Feature, { lacks }: Target): Promise<boolean> {
  const isSetUp = !(await connection.pipeline(steps.before)).some(isErrorReply);
  const reply = await connection.call(steps.call);
  await connection.pipeline(steps.after);
  if (lacks.includes("unclustered") && isErrorReply(reply) && isClusterRefusal(reply.error)) return false;
  // Without its set-up, a call may well be refused by a server that has it.
  return (
    isErrorReply(reply) &&
    (isSetUp || reply.error === HUNG_UP || unknownName(steps.call, reply.error) !== undefined)
  );
}

/** What a target has and does. Each question is put once, to a spare server, so no trial is disturbed. */
class Survey {
  readonly #target: Target;
  readonly #answers = new Map<string, Promise<unknown>>();

  constructor(target: Target) {
    this.#target = target;
  }

  /** Why the target does not meet the first need that it lacks. */
  async unmet(needs: Iterable<Need> = []): Promise<string | undefined> {
    const { lacks } = this.#target;
    for (const need of [...needs].flatMap(withItsEffect)) {
      const settings = isBehaviour(need) ? BEHAVIOUR_SETTINGS[need] : undefined;
      const lack = lacks.includes(need) ? need : lackForStart(lacks, settings);
      if (lack) return lackText(lack, this.#target);
      if (!isBehaviour(need)) continue;
      const reason = await this.#once(need, () =>
        this.#onSpare(
          (ask, server) => ask((connection) => BEHAVIOUR_TESTS[need](connection, server)),
          settings,
        ).then(
          (holds) => (holds ? undefined : lackText(need, this.#target)),
          (error: unknown) =>
            error instanceof Unsupported || error instanceof Lacking ? error.message : Promise.reject(error),
        ),
      );
      if (reason) return reason;
    }
    return undefined;
  }

  /** Finds out which of these commands' features the target lacks, and gives back how to explain a refusal. */
  async explainer(refusals: readonly Refusal[]): Promise<(refusals: readonly Refusal[]) => string[]> {
    const suspects = [...new Set(refusals.flatMap(([command]) => featuresOf(command)))];
    const unasked = suspects.filter(({ name }) => !this.#answers.has(name));
    if (unasked.length > 0) {
      const refused = this.#onSpare(async (ask) => {
        const answers: boolean[] = [];
        for (const feature of unasked)
          answers.push(await ask((connection) => isRefused(connection, feature, this.#target)));
        return answers;
      });
      for (const [at, { name }] of unasked.entries()) this.#once(name, async () => (await refused)[at]);
    }
    const answers = await Promise.all(suspects.map(({ name }) => this.#answers.get(name)));
    const lacked = new Set(suspects.filter((_, at) => answers[at]));
    return (own) =>
      withoutImplied(
        own.flatMap(([command, error]) => {
          const names = featuresOf(command).flatMap((feature) => (lacked.has(feature) ? [feature.name] : []));
          return names.length > 0 ? names : (unknownName(command, error) ?? []);
        }),
      );
  }

  firstRefusal(probes: readonly Command[]): Promise<Refusal | undefined> {
    return this.#once(JSON.stringify(probes.map((probe) => probe.map(String))), () =>
      this.#onSpare(async (_, server) => {
        const connection = await server.connect();
        for (const probe of probes) {
          const reply: Reply = await connection.call(probe);
          if (isErrorReply(reply)) return [probe, reply.error] as const;
        }
        return undefined;
      }),
    );
  }

  #once<T>(question: string, answer: () => Promise<T>): Promise<T> {
    if (!this.#answers.has(question)) this.#answers.set(question, answer());
    return this.#answers.get(question) as Promise<T>;
  }

  /** `ask` gives each question a connection of its own, and takes the loss of it for a no. */
  async #onSpare<T>(
    work: (
      ask: (question: (connection: Connection) => Promise<boolean>) => Promise<boolean>,
      server: Server,
    ) => Promise<T>,
    settings?: Settings,
  ): Promise<T> {
    const server = await this.#target.start(settings);
    const ask = async (question: (connection: Connection) => Promise<boolean>): Promise<boolean> => {
      const connection = await connectForTrial(server, { lacks: this.#target.lacks, droppedConnections: 0 });
      try {
        return await question(connection);
      } catch (error) {
        if (error instanceof ConnectionLost || error instanceof Unsupported) return false;
        throw error;
      } finally {
        connection.close();
      }
    };
    try {
      return await work(ask, server);
    } finally {
      await server.stop();
    }
  }
}

export type { Survey };

const surveys = new WeakMap<Target, Survey>();

export function surveyOf(target: Target): Survey {
  const survey = surveys.get(target) ?? new Survey(target);
  surveys.set(target, survey);
  return survey;
}
