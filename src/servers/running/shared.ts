import { lackText, type Need } from "../../core/capabilities.ts";
import { messageOf, TargetDown, UsageError } from "../../core/exit.ts";
import { isErrorReply } from "../../core/observation.ts";
import type { Command, Settings } from "../../core/session.ts";
import {
  type Connection,
  Lacking,
  type Server,
  type Target,
  type TargetIdentity,
  Unsupported,
} from "../../core/target.ts";
import { tell } from "../../core/text.ts";
import { assertOpen, onCleanup } from "../cleanup.ts";
import { Connections, withConnection } from "../connection.ts";
import { realClock } from "../deadline.ts";
import { type Connect, probeCapabilities, readSettings } from "../probe.ts";
import { baselineOf } from "./baseline.ts";
import { filtered } from "./filtered-connection.ts";
import { type Journal, undoText } from "./journal.ts";
import { NamedKeys } from "./named-keys.ts";
import { SettingsLedger, sendUndo } from "./settings-ledger.ts";
import { awaitFreeing, awaitSlowTick, EMPTY_EVICTION_POOL, resetStatistics } from "./traces.ts";

export interface Sharing {
  /** For a server that outlives the run. */
  readonly journal?: Journal;
  /** Its settings that are not the usual ones, for when keyfall cannot change them. */
  readonly oddSettings?: Settings;
  /** The keys that keyfall names are deleted instead. */
  readonly cannotFlush?: boolean;
}

const NEEDS_OWN_PROCESS: readonly Need[] = ["pristine", "files", "restart", "replica", "neighbour"];

async function flushAll(connection: Connection): Promise<void> {
  const reply = await connection.call(["FLUSHALL"]);
  if (isErrorReply(reply)) throw new Error(`FLUSHALL was refused: ${reply.error}`);
}

async function configure(connection: Connection, settings: Settings): Promise<void> {
  for (const [name, value] of Object.entries(settings)) {
    const reply = await connection.call(["CONFIG", "SET", name, value]);
    if (!isErrorReply(reply)) continue;
    if (/immutable|protected/i.test(reply.error))
      throw new Unsupported(`${name} cannot be set while it runs`);
    throw new Lacking(`the setting ${name}`);
  }
}

/** One server that all scenarios take turns on: it is flushed before each, and its settings put back after. */
export async function sharedTarget(
  identity: TargetIdentity,
  connect: Connect,
  { journal, oddSettings = {}, cannotFlush }: Sharing = {},
): Promise<Target> {
  const { name } = identity;
  const probed = await probeCapabilities(connect);
  const lacks = [...probed.lacks, ...NEEDS_OWN_PROCESS];
  const canConfigure = !lacks.includes("config");
  const original = canConfigure ? await readSettings(connect) : new Map<string, string>();
  const unsettable: Record<string, string | number> = canConfigure ? {} : { ...oddSettings };
  const ledger = new SettingsLedger(original, (undo, all) => {
    if (!journal) return;
    journal.write(all);
    if (all.length === 1) tell(`If this run is killed, the next one on ${name} puts its settings back.`);
    tell(`To do that by hand: ${undoText(undo)}`);
  });

  const named = cannotFlush ? new NamedKeys() : undefined;
  const flush = (connection: Connection): Promise<void> =>
    named?.deleteAll(connection) ?? flushAll(connection);

  const manage = (what: string, work: (connection: Connection) => Promise<void>): Promise<void> =>
    withConnection(connect(), work).catch((error: unknown) => {
      throw error instanceof UsageError
        ? error
        : new TargetDown(`cannot ${what} ${name}: ${messageOf(error)}`);
    });

  onCleanup(async () => {
    const { undoAll } = ledger;
    if (!journal || undoAll.length === 0) return;
    await manage("put back the settings of", (connection) => sendUndo(connection, undoAll)).catch(
      (error: unknown) => {
        const advice = `Once it answers, run keyfall on it again, or send it these commands (kept in ${journal.path}):`;
        throw new TargetDown([`${messageOf(error)}. ${advice}`, ...undoAll.map(undoText)].join("\n"));
      },
    );
    journal.remove();
  });

  let isAtBaseline = false;
  async function setBaseline(connection: Connection): Promise<void> {
    for (const [setting, value] of Object.entries(baselineOf(identity.product, identity.version))) {
      const own = original.get(setting);
      if (own === undefined || own === String(value)) continue;
      if (!(await ledger.rest(connection, setting, String(value)))) unsettable[setting] = own;
    }
    isAtBaseline = true;
    await awaitSlowTick([original.get("hz") ?? []].flat());
  }

  async function prepare(connection: Connection): Promise<void> {
    await flush(connection);
    if (!lacks.includes("info")) await awaitFreeing(connect);
    if (!canConfigure) return;
    if (!isAtBaseline) await setBaseline(connection);
    await resetStatistics(connect);
  }

  async function reset(connection: Connection): Promise<void> {
    const rates = ledger.valuesGiven("hz");
    // Flushing first keeps a lowered maxmemory from evicting; the settings go back even if it fails.
    try {
      await flush(connection);
      if (ledger.valuesGiven("maxmemory").some((limit) => limit !== "0")) {
        for (const command of EMPTY_EVICTION_POOL) ledger.note(command);
        await connection.pipeline(EMPTY_EVICTION_POOL);
      }
    } finally {
      await ledger.restore(connection);
    }
    await awaitSlowTick(rates);
  }

  async function start(settings: Settings = {}): Promise<Server> {
    assertOpen();
    if (!canConfigure && Object.keys(settings).length > 0) throw new Unsupported(lackText("config", probed));
    const connections = new Connections();
    let isStopped = false;
    const admit = (command: Command): Command => {
      if (isStopped) throw new Unsupported("the scenario has ended");
      ledger.note(command);
      named?.note(command);
      return command;
    };
    await manage("flush", prepare);
    const stop = onCleanup(async () => {
      isStopped = true;
      connections.closeAll();
      await manage("reset", reset);
    });
    const server: Server = {
      ...realClock,
      stop,
      oddSettings: unsettable,
      connect: async () => filtered(await connections.add(connect()), { admit }),
    };
    await withConnection(server.connect(), (connection) => configure(connection, settings)).catch(
      async (error: unknown) => {
        await stop();
        throw error;
      },
    );
    return server;
  }

  return { identity, lacks, withheld: probed.withheld, isParallel: false, start };
}
