import { Command } from "@commander-js/extra-typings";
import colors from "picocolors";
import { CLAIMS, SUITES } from "../../suites/index.ts";

export const listCommand = new Command("list")
  .description("list the suites, scenarios and claims")
  .action(() => {
    for (const { name, about, scenarios } of SUITES) {
      console.log(`${colors.bold(name)}: ${about}`);
      for (const { id, needs = [] } of scenarios)
        console.log(`  ${id}${needs.length > 0 ? colors.dim(` (needs ${needs.join(", ")})`) : ""}`);
    }
    console.log(`\n${colors.bold("claims")}`);
    for (const { id, statement } of CLAIMS) console.log(`  ${id}: ${statement}`);
  });
