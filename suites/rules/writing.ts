import type { Coverage, Level, Rule } from "../../src/core/index.ts";

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);

/** Observations of the scenarios whose id matches: those that are named, or else all that no other rule takes. */
export const from = (scenario: string, observation?: RegExp): Coverage => ({
  scenario: whole(scenario),
  observation,
});

export const fieldOf = (scenario: string, field: string, observation?: RegExp): Coverage => ({
  scenario: whole(scenario),
  field: whole(field),
  observation,
});

export const command = (name: string): string => `https://redis.io/docs/latest/commands/${name}/`;
export const manual = (page: string): string => `https://redis.io/docs/latest/${page}/`;
export const code = (file: string): string =>
  `https://github.com/redis/redis/blob/7.2.11/${file === "redis.conf" ? "" : "src/"}${file}`;

const ruleAt =
  (level: Level) =>
  (id: string, says: string, source: string, ...covers: Coverage[]): Rule => ({
    id,
    level,
    says,
    source,
    covers,
  });

export const contract = ruleAt("contract");
export const detail = ruleAt("detail");
export const internals = ruleAt("internals");
