import { setTimeout as sleep } from "node:timers/promises";
import { TargetDown } from "../../../core/exit.ts";
import { isErrorReply, type Reply } from "../../../core/observation.ts";
import type { Command } from "../../../core/session.ts";
import type { Connection } from "../../../core/target.ts";

/** All that `inspect` needs, as ACL rules. It can do without CONFIG GET, and also uses CLIENT NO-TOUCH if it may. */
export const PERMISSIONS = "~* +@read +info +select +readonly +config|get";

const MAX_COMMANDS_A_SECOND = 60_000;

/** By error code. Some are incidents of their own, because the application gets the same answer. */
const REMEDIES = new Map([
  ["NOAUTH", "Put the password into REDISCLI_AUTH"],
  ["NOPERM", `The user needs ${PERMISSIONS}. Or inspect a snapshot instead`],
  ["BUSY", "A script or a module holds up every client. SCRIPT KILL ends a script that has not written yet"],
  ["LOADING", "It serves no client until it has loaded its data, so try again then"],
  ["MASTERDOWN", "This replica has lost its primary and refuses all reads, so check the primary"],
  [
    "CLUSTERDOWN",
    "The cluster refuses its clients too. CLUSTER NODES shows failed nodes and who serves which slots",
  ],
]);

/** A cluster node answers so for a key whose slot is moving. */
export const isElsewhere = (reply: Reply): boolean =>
  isErrorReply(reply) && /^(MOVED|ASK|TRYAGAIN) /.test(reply.error);

/** Asks a live server at a pace that leaves it to its own clients. */
export class Reader {
  private restUntilMs = 0;

  constructor(private readonly connection: Connection) {}

  /** It rests at least as long as the last answers took, so a server that is busy gets asked less. */
  async askAll(commands: readonly Command[]): Promise<Reply[]> {
    if (commands.length === 0) return [];
    await sleep(Math.max(this.restUntilMs - performance.now(), 0));
    const startMs = performance.now();
    const replies = await this.connection.pipeline(commands);
    const tookMs = performance.now() - startMs;
    this.restUntilMs = startMs + Math.max(2 * tookMs, (1000 * commands.length) / MAX_COMMANDS_A_SECOND);
    return replies;
  }

  /** Throws if the server refuses any of them. A key that is on another node is no refusal. */
  async needAll(commands: readonly Command[]): Promise<Reply[]> {
    const replies = await this.askAll(commands);
    for (const [index, reply] of replies.entries()) {
      if (!isErrorReply(reply) || isElsewhere(reply)) continue;
      // The rest of an error may quote a key.
      const [code] = /^[A-Z]+/.exec(reply.error) ?? ["an error"];
      const remedy = REMEDIES.get(code) ?? "Inspect a snapshot instead";
      throw new TargetDown(`it answers ${commands[index]?.[0]} with ${code}. ${remedy}.`);
    }
    return replies;
  }

  async need(...command: Command): Promise<Reply> {
    return (await this.needAll([command]))[0] ?? null;
  }
}
