import { Engine, type Profile } from "../../../reference/index.ts";
import { changed, NO_ENTRY } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";
import type { Client } from "./engine-parts.ts";

/** RESTORE leaves the key permanent when `isAffected`. */
const restoreDropsDeadline = (isAffected: (client: Client) => boolean): MakeEngine =>
  altered((_, engine) =>
    engine.intercept("restore", (client, original) => {
      original(client);
      const entry = client.db.find(client.args.at(1));
      if (entry !== NO_ENTRY && isAffected(client)) client.db.clearDeadline(entry);
    }),
  );

const isAbsolute = ({ args }: Client): boolean => args.texts().includes("ABSTTL");

export const restoreIgnoresAbsttl = restoreDropsDeadline(isAbsolute);

/** MIGRATE arrives as a RESTORE with the time left. */
export const migratedKeysArePermanent = restoreDropsDeadline((client) => !isAbsolute(client));

/** As Valkey 9.1 does. */
export const copyLeavesEmptyHash: MakeEngine = (options) =>
  new Engine({
    ...options,
    profile: changed(options.profile as Profile, { fields: { copiesExpired: false } }),
  });

export const passesDeletionsToFirstDatabase = altered(({ propagation }) => {
  const send = propagation.send.bind(propagation);
  propagation.send = (databaseId, command, audience) =>
    send(command[0] === "DEL" ? 0 : databaseId, command, audience);
});

/** The log and replicas get each deadline a millisecond later. */
export const passesDeadlinesOnLate = altered(({ propagation }) => {
  const send = propagation.send.bind(propagation);
  propagation.send = (databaseId, command, audience) =>
    send(
      databaseId,
      command[0] === "PEXPIREAT" ? command.with(2, `${Number(command[2]) + 1}`) : command,
      audience,
    );
});
