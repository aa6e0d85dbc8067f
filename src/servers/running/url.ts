import { messageOf, TargetDown } from "../../core/exit.ts";
import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { type Connection, type Target, Unsupported } from "../../core/target.ts";
import { tell } from "../../core/text.ts";
import { type Address, SocketConnection, withConnection } from "../connection.ts";
import { hangsUpOnUnknown, hangUpsAsErrors } from "../hanging-up.ts";
import { keyByKey } from "../key-by-key.ts";
import { ask, buildOf, readInfo, readSettings } from "../probe.ts";
import { skipping } from "../skipping.ts";
import { type Filter, filtered } from "./filtered-connection.ts";
import { assertFit, flushRefusal, isClusterNode, oddSettingsOf } from "./fitness.ts";
import { Journal, undoText } from "./journal.ts";
import { sendUndo } from "./settings-ledger.ts";
import { sharedTarget } from "./shared.ts";

/** These reach past the selected database, or measure the whole server. A script can do both. */
const SERVER_WIDE = new Set(
  `SELECT SWAPDB MOVE RESET MIGRATE CONFIG DEBUG INFO LATENCY SLOWLOG ACL MODULE CLUSTER SHUTDOWN REPLICAOF SLAVEOF
   FAILOVER SAVE BGSAVE BGREWRITEAOF EVAL EVALSHA FCALL SCRIPT FUNCTION`.split(/\s+/),
);

/** What tells this server from others, whatever name leads to it. The last is the surest. Sends no write. */
export async function fingerprintsOf(
  spec: string,
  address: Address,
  skipped: readonly string[] = [],
): Promise<string[]> {
  const connect = (): Promise<SocketConnection> => SocketConnection.open(address);
  const peer = await withConnection(connect(), async (connection) => {
    const reply = await connection.call(["PING"]);
    if (isErrorReply(reply)) throw new Error(reply.error);
    return connection.peer;
  }).catch((error: unknown) => {
    throw new TargetDown(`cannot use ${spec}: ${messageOf(error)}`);
  });
  const runId = (await readInfo(skipping(skipped)(connect))).get("run_id");
  return runId ? [peer, runId] : [peer];
}

function reachesFurther([name, ...args]: Command): boolean {
  if (/^copy$/i.test(name)) return args.slice(2).some((word) => /^db$/i.test(String(word)));
  if (/^client$/i.test(name)) return /^(kill|pause|unpause|unblock)$/i.test(String(args[0]));
  return SERVER_WIDE.has(name.toUpperCase());
}

const confinedTo =
  (db: number) =>
  (command: Command): Command => {
    if (reachesFurther(command))
      throw new Unsupported(
        `its URL confines keyfall to database ${db}, and ${command[0].toUpperCase()} reaches further`,
      );
    return /^flushall$/i.test(command[0]) ? ["FLUSHDB", ...command.slice(1)] : command;
  };

/** What an operator has switched off says nothing about how the server behaves. */
function skipIfWithheld([name]: Command, reply: Reply): void {
  if (!isErrorReply(reply)) return;
  if (reply.error.startsWith("NOPERM"))
    throw new Unsupported(`its user has no permission for ${name.toUpperCase()}`);
  if (reply.error.includes("enable-debug-command"))
    throw new Unsupported("its enable-debug-command keeps keyfall from using DEBUG");
}

/** Puts back what a killed run left changed, before its settings can pass for the server's own. */
async function recover(
  spec: string,
  journal: Journal,
  open: () => Promise<Connection>,
  isConfined: boolean,
): Promise<void> {
  const undo = journal.leftUndone();
  if (undo.length === 0) return;
  const lines = undo.map(undoText);
  if (isConfined) {
    tell(`An earlier run left ${spec} changed. This one may not reconfigure it, so send it:`, ...lines);
    return;
  }
  tell(`An earlier run left ${spec} changed. Putting it back with:`, ...lines);
  await withConnection(open(), (connection) => sendUndo(connection, undo)).catch((error: unknown) => {
    throw new TargetDown(`cannot put back the settings of ${spec}: ${messageOf(error)}`);
  });
  journal.remove();
}

export async function urlTarget(
  spec: string,
  address: Address,
  skipped: readonly string[] = [],
): Promise<Target> {
  const direct = (): Promise<Connection> => SocketConnection.open(address);
  const hangsUp = await hangsUpOnUnknown(direct);
  const open = skipping(skipped)(hangsUp ? hangUpsAsErrors()(direct) : direct);
  const { db } = address;
  const journal = new Journal(spec, (await fingerprintsOf(spec, address, skipped)).at(-1) as string);
  await recover(spec, journal, open, db !== undefined);

  const info = await readInfo(open);
  const isCluster = isClusterNode(info);
  // A FLUSHALL that an operator has taken away is a warning. One that a proxy does not pass on is not.
  const mayLackFlush = hangsUp || skipped.some((name) => name.startsWith("FLUSH"));
  const cannotFlush = mayLackFlush && (await flushRefusal(open, db !== undefined)) !== undefined;
  await assertFit(spec, open, info, { isConfined: db !== undefined, cannotFlush });
  if (cannotFlush)
    tell(
      `Note: ${spec} cannot be flushed, so keyfall deletes the keys that it names. Any other key that it holds may cause a false finding.`,
    );
  const infoReply = await ask(open, (connection) => connection.call(["INFO", "server"]));
  const isInfoWithheld = isErrorReply(infoReply) && infoReply.error.startsWith("NOPERM");
  const oddSettings = oddSettingsOf(info, await readSettings(open), isInfoWithheld);

  const filter: Filter = { admit: db === undefined ? undefined : confinedTo(db), check: skipIfWithheld };
  const origin = isCluster
    ? "a cluster node"
    : db === undefined
      ? "a running server"
      : `database ${db} of a running server`;
  return sharedTarget(
    { spec, name: spec, ...buildOf(info), source: "url", origin },
    async () => filtered(await (isCluster ? keyByKey(open) : open)(), filter),
    { journal, oddSettings, cannotFlush },
  );
}
