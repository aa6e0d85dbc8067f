import { writeFile } from "node:fs/promises";
import { RELEASES } from "../../../../reference/tools.ts";
import { SERVER_FAULTS } from "./faults.ts";
import { nameOf, reproduce } from "./reproduce.ts";
import { REPRODUCTIONS_FILE, type Reproduction } from "./reproductions.ts";

const names: string[] = [];
for (const release of RELEASES) names.push(await nameOf(release));

const reproductions: Record<string, Reproduction> = {};
for (const fault of SERVER_FAULTS) {
  const outputs = await Promise.all(RELEASES.map((release) => reproduce(fault, release)));
  const answers = Object.fromEntries(names.map((name, at) => [name, outputs[at] ?? null]));
  reproductions[fault.id] = { server: fault.server, script: fault.script, answers };
  console.log(fault.title, answers);
}
await writeFile(REPRODUCTIONS_FILE, `${JSON.stringify(reproductions, null, 2)}\n`);
