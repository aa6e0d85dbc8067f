import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { NEEDS, type Need } from "../../core/capabilities.ts";
import { messageOf, UsageError } from "../../core/exit.ts";
import type { Check, Value } from "../../core/observation.ts";
import type * as own from "../../core/own-scenario.ts";
import { LEVELS, type Rule, ruleOfScenario } from "../../core/rule.ts";
import type { Client, Command, Session, Settings } from "../../core/session.ts";
import { firstIssue } from "../record/schema.ts";
import type { Plan } from "./run.ts";

const MAX_TRIALS = 1000;

const scenarioShape = z.looseObject({
  id: z.string().regex(/^[^/]+\/.+$/, "must be suite/name"),
  level: z.enum(LEVELS).optional(),
  featured: z.array(z.string()).optional(),
  needs: z.array(z.enum(Object.keys(NEEDS) as Need[])).optional(),
  probes: z.array(z.tuple([z.string()], z.unknown())).optional(),
  assumes: z.array(z.string()).optional(),
  maxRoundTripMs: z.number().positive().optional(),
  trials: z.int().min(1).max(MAX_TRIALS).optional(),
  pace: z.enum(["alone", "shared", "idle"]).optional(),
  run: z.custom((run) => typeof run === "function", "must be a function"),
});

/** The client or session as a user's scenario knows it: whatever it observes is under this rule. */
function under(rule: Rule, client: Client): own.Session {
  const session = client as Session;
  const replaced: Partial<own.Session> = {
    observe: (name: string, ...command: Command) => client.observe(rule, name, ...command),
    observeAs: (check: Check, name: string, ...command: Command) =>
      client.observeAs(rule, check, name, ...command),
    record: (name: string, value: Value, check?: Check) => session.record(rule, name, value, check),
    connect: async () => under(rule, await session.connect()),
    startReplica: async (settings?: Settings) =>
      under(rule, await session.startReplica(settings)) as own.ReplicaSession,
    startNeighbour: async () => under(rule, await session.startNeighbour()) as own.Session & own.Reachable,
  };
  return new Proxy(replaced as own.Session, {
    get(_, name) {
      const member = Reflect.get(client, name);
      return typeof member === "function" ? (Reflect.get(replaced, name) ?? member.bind(client)) : member;
    },
  });
}

export function adopted(scenario: own.Scenario, file: string): Plan["scenarios"][number] {
  const rule = ruleOfScenario(scenario);
  return { ...scenario, file, rules: [rule], run: (redis) => scenario.run(under(rule, redis)) };
}

export async function loadScenarios(file: string): Promise<Plan["scenarios"]> {
  if (!existsSync(file)) throw new UsageError(`there is no scenario file ${file}`);
  const { tsImport } = await import("tsx/esm/api");
  const loaded = await tsImport(pathToFileURL(resolve(file)).href, import.meta.url).catch(
    (error: unknown) => {
      throw new UsageError(`cannot load ${file}: ${messageOf(error)}`);
    },
  );
  // In a CommonJS project the default export arrives wrapped once more.
  const exported: own.Scenario[] = [loaded.default?.default ?? loaded.default].flat();
  return exported.map((scenario) => {
    const { error } = scenarioShape.safeParse(scenario);
    if (error) throw new UsageError(`the default export of ${file} is not a scenario: ${firstIssue(error)}`);
    return adopted(scenario, file);
  });
}
