import { Command } from "@commander-js/extra-typings";
import colors from "picocolors";
import { CLAIMS, SUITES } from "../../suites/index.ts";
import { RULES } from "../../suites/rules/index.ts";

export const listCommand = new Command("list")
  .description("list the suites, scenarios, rules and claims")
  .action(() => {
    for (const { name, about, scenarios } of SUITES) {
      console.log(`${colors.bold(name)}: ${about}`);
      for (const { id, needs = [] } of scenarios)
        console.log(`  ${id}${needs.length > 0 ? colors.dim(` (needs ${needs.join(", ")})`) : ""}`);
    }
    console.log(`\n${colors.bold("rules")}`);
    for (const { id, level, says } of RULES) console.log(`  ${id} ${colors.dim(`(${level})`)}: ${says}`);
    console.log(`\n${colors.bold("claims")}`);
    for (const { id, statement } of CLAIMS) console.log(`  ${id}: ${statement}`);
  });
