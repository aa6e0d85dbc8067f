import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import type { StreamId } from "../../values/stream/id.ts";
import { StreamValue } from "../../values/stream/stream.ts";
import { forReading, forWriting } from "../held.ts";
import { atLeast } from "../parsing.ts";
import { idIn } from "./ids.ts";

/** What deleting an entry does about the groups that still refer to it. */
export const STRATEGIES = ["keepref", "delref", "acked"] as const;
export type Strategy = (typeof STRATEGIES)[number];

const [NOT_FOUND, DELETED, STILL_NEEDED] = [-1, 1, 2];

/** Whether the entry may go. */
export function releaseEntry(stream: StreamValue, id: StreamId, strategy: Strategy): boolean {
  const groups = [...stream.groups.values()];
  if (strategy === "delref") for (const group of groups) group.acknowledge(id);
  return strategy !== "acked" || groups.every((group) => id <= group.lastId && !group.pending.get(id));
}

/** `[strategy] IDS count id...`, in either order. */
function parseRequest({ args }: Client, first: number): [Strategy, string[]] {
  let strategy: Strategy | undefined;
  let ids: string[] | undefined;
  for (let index = first; index < args.count; index++) {
    if (!strategy && args.oneOf(index, STRATEGIES)) strategy = args.oneOf(index, STRATEGIES);
    else if (args.is(index, "ids") && index + 1 < args.count) {
      const count = atLeast(args, index + 1, 1, "ERR Number of IDs must be a positive integer");
      ids = args.texts(index + 2).slice(0, count);
      if (ids.length < count)
        throw new ReplyError("ERR The `numids` parameter must match the number of arguments");
      index += 1 + count;
    } else throw new ReplyError(SYNTAX_ERROR);
  }
  if (!ids) throw new ReplyError("ERR IDS option is required");
  return [strategy ?? "keepref", ids];
}

/** XACKDEL acknowledges each entry for its group first. */
function deleteEntries(client: Client, acknowledges: boolean): void {
  const { args, reply, cache } = client;
  const held = (acknowledges ? forReading : forWriting)(client, StreamValue);
  const [strategy, texts] = parseRequest(client, acknowledges ? 3 : 2);
  const group = held?.value.groups.get(args.text(2));
  if (!held || (acknowledges && !group)) {
    replyWith(reply, Array(texts.length).fill(NOT_FOUND));
    return;
  }
  const { value: stream } = held;
  const { size } = stream;
  const outcomes = texts
    .map((text) => idIn(text))
    .map((id) => {
      if (acknowledges && !group!.acknowledge(id)) return NOT_FOUND;
      if (!releaseEntry(stream, id, strategy)) return STILL_NEEDED;
      return stream.delete(id) || acknowledges ? DELETED : NOT_FOUND;
    });
  cache.state.changes++;
  if (stream.size < size) held.changed("xdel");
  else held.settle();
  replyWith(reply, outcomes);
}

export const streamReferenceCommands = [
  command("xdelex", -5, ["write", "fast"], (client) => deleteEntries(client, false)),
  command("xackdel", -6, ["write", "fast"], (client) => deleteEntries(client, true)),
];
