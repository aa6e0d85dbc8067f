import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "yaml";

type Texts = Record<string, string>;

interface Step {
  readonly id?: string;
  readonly if?: string;
  readonly uses?: string;
  readonly with?: Texts;
  readonly env?: Texts;
  readonly run?: string;
}

export interface Action {
  readonly inputs: Record<string, { default?: string }>;
  readonly outputs: Record<string, { value: string }>;
  readonly runs: { steps: Step[] };
}

export interface Job {
  /** Where the action is checked out. */
  readonly action: string;
  readonly workspace: string;
  readonly temp: string;
  readonly path: string;
  /** The folder that actions/setup-node puts on PATH. */
  readonly nodeFolder: string;
  readonly inputs: Texts;
}

export interface EndedJob {
  readonly hasFailed: boolean;
  readonly log: string;
  readonly summary: string;
  readonly outputs: Texts;
  /** What actions/upload-artifact was given. */
  readonly uploads: readonly Texts[];
  /** PATH for the job's next step. */
  readonly path: string;
}

export const readAction = (folder: string): Action => parse(readFileSync(join(folder, "action.yml"), "utf8"));

const linesOf = (file: string): string[] => readFileSync(file, "utf8").split("\n").filter(Boolean);

/** Runs a composite action as GitHub's runner does, as far as ours needs it. It throws at anything more. */
export function runAction(job: Job): EndedJob {
  const { inputs, outputs, runs } = readAction(job.action);
  const context = new Map([
    ["github.job", "test"],
    ["strategy.job-index", "0"],
  ]);
  const lookUp = (name: string): string => {
    const value = context.get(name) ?? (/^steps\.\w+\.outputs\.[\w-]+$/.test(name) ? "" : undefined);
    if (value === undefined) throw new Error(`unknown expression: ${name}`);
    return value;
  };
  const filled = (text: string): string => text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => lookUp(name));
  const allFilled = (texts: Texts = {}): Texts =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, filled(String(text))]));
  for (const [name, input] of Object.entries(inputs))
    context.set(`inputs.${name}`, job.inputs[name] ?? filled(input.default ?? ""));
  for (const name of Object.keys(job.inputs)) lookUp(`inputs.${name}`);

  let { path } = job;
  let [hasFailed, log, summary] = [false, "", ""];
  const uploads: Texts[] = [];

  const isDue = (step: Step): boolean => {
    const terms = step.if?.slice("${{ ".length, -" }}".length).split(" && ") ?? [];
    const others = terms.filter((term) => term !== "!cancelled()");
    if (hasFailed && others.length === terms.length) return false;
    return others.every((term) => lookUp(/^(\S+) != ''$/.exec(term)?.[1] ?? `(${term})`) !== "");
  };

  const runScript = (step: Step, script: string): void => {
    const folder = mkdtempSync(join(job.temp, "step-"));
    const file = (name: string, content = ""): string => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };
    const env = {
      ...process.env,
      CI: "true",
      NO_COLOR: "1",
      PATH: path,
      RUNNER_TEMP: job.temp,
      GITHUB_ACTION_PATH: job.action,
      GITHUB_OUTPUT: file("output"),
      GITHUB_PATH: file("path"),
      GITHUB_STEP_SUMMARY: file("summary"),
      ...allFilled(step.env),
    };
    const args = ["--noprofile", "--norc", "-eo", "pipefail", file("script", filled(script))];
    const { status, stdout, stderr } = spawnSync("bash", args, { cwd: job.workspace, env, encoding: "utf8" });
    hasFailed ||= status !== 0;
    log += stdout + stderr;
    summary += readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
    path = [...linesOf(env.GITHUB_PATH).reverse(), path].join(delimiter);
    for (const [name, ...value] of linesOf(env.GITHUB_OUTPUT).map((line) => line.split("=")))
      context.set(`steps.${step.id}.outputs.${name}`, value.join("="));
  };

  for (const step of runs.steps) {
    if (!isDue(step)) continue;
    if (step.run) runScript(step, step.run);
    else if (step.uses?.startsWith("actions/setup-node@")) path = job.nodeFolder + delimiter + path;
    else if (step.uses?.startsWith("actions/upload-artifact@")) uploads.push(allFilled(step.with));
    else throw new Error(`unknown action: ${step.uses}`);
  }
  const values = Object.entries(outputs).map(([name, { value }]) => [name, filled(value)]);
  return { hasFailed, log, summary, outputs: Object.fromEntries(values), uploads, path };
}
