import { messageOf, TargetDown } from "../core/exit.ts";
import { isErrorReply } from "../core/observation.ts";
import type { Need } from "../core/scenario.ts";
import type { Command, Settings } from "../core/session.ts";
import {
  type Connection,
  type Server,
  type Target,
  type TargetIdentity,
  Unsupported,
} from "../core/target.ts";
import { assertOpen, onCleanup } from "./cleanup.ts";
import { Connections, withConnection } from "./connection.ts";
import { realClock } from "./deadline.ts";
import { filtered } from "./filtered-connection.ts";
import { probeLacks } from "./probe.ts";
import { SettingsLedger } from "./settings-ledger.ts";

type Connect = () => Promise<Connection>;

const NEEDS_OWN_PROCESS: readonly Need[] = ["pristine", "files", "restart", "replica"];

async function flush(connection: Connection): Promise<void> {
  const reply = await connection.call(["FLUSHALL"]);
  if (isErrorReply(reply)) throw new Error(`FLUSHALL was refused: ${reply.error}`);
}

/** One server that all scenarios take turns on: it is flushed before each, and its settings put back after. */
export async function sharedTarget(identity: TargetIdentity, connect: Connect): Promise<Target> {
  const lacks = [...(await probeLacks(connect)), ...NEEDS_OWN_PROCESS];
  const ledger = new SettingsLedger(
    lacks.includes("config")
      ? []
      : await withConnection(connect(), (connection) => connection.call(["CONFIG", "GET", "*"])),
  );

  const manage = (what: string, work: (connection: Connection) => Promise<void>): Promise<void> =>
    withConnection(connect(), work).catch((error: unknown) => {
      throw new TargetDown(`cannot ${what} ${identity.name}: ${messageOf(error)}`);
    });

  async function start(settings: Settings = {}): Promise<Server> {
    assertOpen();
    const connections = new Connections();
    let isStopped = false;
    const admit = (command: Command): Command => {
      if (isStopped) throw new Unsupported("the scenario has ended");
      ledger.note(command);
      return command;
    };
    const stop = onCleanup(async () => {
      isStopped = true;
      connections.closeAll();
      await manage("put back the settings of", async (connection) => {
        // Flushing first keeps a lowered maxmemory from evicting; the settings go back even if it fails.
        await flush(connection).finally(() => ledger.restore(connection));
      });
    });
    const server: Server = {
      ...realClock,
      stop,
      connect: async () => filtered(await connections.add(connect()), admit),
    };

    await manage("flush", async (connection) => {
      await flush(connection);
      if (!lacks.includes("config")) await connection.call(["CONFIG", "RESETSTAT"]);
    });
    for (const [name, value] of Object.entries(settings)) {
      const isSet =
        !lacks.includes("config") &&
        !isErrorReply(
          await withConnection(server.connect(), (connection) =>
            connection.call(["CONFIG", "SET", name, value]),
          ),
        );
      if (!isSet) {
        await stop();
        throw new Unsupported(`the server refuses the setting ${name}`);
      }
    }
    return server;
  }

  return { identity, lacks, isParallel: false, start };
}
