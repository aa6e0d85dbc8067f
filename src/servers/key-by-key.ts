import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import type { Connection } from "../core/target.ts";
import type { Adapter } from "./probe.ts";

const COUNTS_KEYS = /^(EXISTS|TOUCH|DEL|UNLINK)$/i;

/** The part of a name that decides its slot. */
const tagOf = (key: Command[number]): string => /^[^{]*\{([^}]+)\}/.exec(String(key))?.[1] ?? String(key);

const totalOf = (replies: readonly Reply[]): Reply =>
  replies.reduce((sum, reply) =>
    typeof sum !== "number" ? sum : typeof reply === "number" ? sum + reply : reply,
  );

/** For a cluster node. As a cluster's client does, it counts or deletes the keys of several slots one by one. */
export const keyByKey: Adapter = (connect) => async (): Promise<Connection> => {
  const connection = await connect();
  let isInTransaction = false;

  function partsOf(command: Command): Command[] {
    const [name, ...keys] = command;
    if (/^(MULTI|EXEC|DISCARD)$/i.test(name)) isInTransaction = /^MULTI$/i.test(name);
    const mustSplit = !isInTransaction && COUNTS_KEYS.test(name) && new Set(keys.map(tagOf)).size > 1;
    return mustSplit ? keys.map((key) => [name, key]) : [command];
  }

  async function pipeline(commands: readonly Command[]): Promise<Reply[]> {
    const parts = commands.map(partsOf);
    const replies = await connection.pipeline(parts.flat());
    let at = 0;
    return parts.map(({ length }) => {
      at += length;
      return totalOf(replies.slice(at - length, at));
    });
  }

  return {
    call: async (command) => (await pipeline([command]))[0] ?? null,
    pipeline,
    subscribe: (pattern, onMessage) => connection.subscribe(pattern, onMessage),
    close: () => connection.close(),
  };
};
