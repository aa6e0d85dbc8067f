import { UsageError } from "../../core/exit.ts";
import type { PlantableFault } from "./list.ts";

export const RELEASE = "7.0.15";
/** The environment variable that holds the id of the fault to switch on. */
export const SWITCH = "KEYFALL_FAULT";

/** To append to one file. It reads the variable before `main`, because Redis writes its title over the environment. */
export const SWITCH_DEFINITION = `
int planted_fault;
__attribute__((constructor)) static void readPlantedFault(void) {
    const char *id = getenv("${SWITCH}");
    if (id) planted_fault = atoi(id);
}
`;

export function checkRelease(versionHeader: string): void {
  const found = /REDIS_VERSION "(.*)"/.exec(versionHeader)?.[1];
  if (found !== RELEASE)
    throw new UsageError(`the faults fit Redis ${RELEASE}, and this source is ${found ?? "not Redis"}`);
}

function switched({ id, token, becomes, when }: PlantableFault): string {
  const isOn = `planted_fault==${id}${when && `&&(${when})`}`;
  return becomes === "skip" ? `${isOn}?(void)0:(void)${token}` : `(${isOn}?(${becomes}):(${token}))`;
}

/** The file with each of its faults behind the switch. */
export function planted(source: string, faults: readonly PlantableFault[]): string {
  const lines = source.split("\n");
  const taken = new Set<number>();
  for (const fault of faults) {
    const place = `fault ${fault.id}: line ${fault.line} of ${fault.file}`;
    if (taken.has(fault.line)) throw new UsageError(`${place} already has a fault`);
    taken.add(fault.line);
    const wholeToken = new RegExp(`(?<!\\w)${fault.token.replace(/\W/g, "\\$&")}(?!\\w)`);
    const around = lines[fault.line - 1]?.split(wholeToken);
    if (around?.length !== 2) throw new UsageError(`${place} does not have ${fault.token} exactly once`);
    lines[fault.line - 1] = around.join(switched(fault));
  }
  return `extern int planted_fault;\n#line 1\n${lines.join("\n")}`;
}
