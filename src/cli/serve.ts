import { Command, Option } from "@commander-js/extra-typings";
import { Engine, PROFILE_NAMES } from "../../reference/index.ts";
import { messageOf, UsageError } from "../core/exit.ts";
import { wholeNumber } from "./options.ts";

export const serveCommand = new Command("serve")
  .description("serve the engine on 127.0.0.1")
  .option("--port <n>", "the port; 0 takes a free one", wholeNumber(0, 65_535), 6379)
  .addOption(
    new Option("--profile <version>", "the Redis version to behave as")
      .choices(PROFILE_NAMES)
      .default("7.2" as const),
  )
  .addOption(
    new Option("--clock <kind>", "a virtual clock moves only by the command KEYFALL ADVANCE <ms>")
      .choices(["real", "virtual"] as const)
      .default("real" as const),
  )
  .action(async ({ port, profile, clock }) => {
    const engine = new Engine({ profile, clock });
    const server = await engine.listen({ port }).catch((error: unknown) => {
      throw new UsageError(`cannot listen on port ${port}: ${messageOf(error)}`);
    });
    console.log(`keyfall's engine (profile ${profile}) is listening on 127.0.0.1:${server.port}`);
    if (clock === "virtual")
      console.log("Its time stands still until you send KEYFALL ADVANCE <milliseconds>.");
    // Only a signal ends it.
    await new Promise(() => {});
  });
