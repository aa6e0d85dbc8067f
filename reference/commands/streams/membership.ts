import { ReplyError, upToZeroByte } from "../../base/errors.ts";
import type { Held } from "../../cache/held.ts";
import type { Client } from "../../server/client.ts";
import type { Consumer, Group, Pending } from "../../values/stream/group.ts";
import { formatId } from "../../values/stream/id.ts";
import type { StreamValue } from "../../values/stream/stream.ts";
import { commandTimeMs } from "../deadlines.ts";
import { noteBookkeeping } from "./writes.ts";

export const noSuchGroup = (key: string, group: string, ending = ""): ReplyError =>
  new ReplyError(
    `NOGROUP No such key '${upToZeroByte(key)}' or consumer group '${upToZeroByte(group)}'${ending}`,
  );

/** One consumer's dealings with its group in one command. It gathers what the log and replicas are told of them. */
export class Membership {
  readonly effects: string[][] = [];
  readonly nowMs: number;
  private readonly lastIdBefore: bigint;

  constructor(
    private readonly client: Client,
    readonly held: Held<StreamValue>,
    readonly group: Group,
    private readonly groupName: string,
    private readonly name: string,
  ) {
    this.nowMs = commandTimeMs(client.cache);
    this.lastIdBefore = group.lastId;
  }

  /** Creates the consumer if need be. */
  appear(isAnnounced = this.client.cache.profile.streams.countsEntries): Consumer {
    const known = this.group.consumers.get(this.name);
    const consumer = known ?? this.group.addConsumer(this.name, this.nowMs);
    consumer.seenMs = this.nowMs;
    if (!known) {
      this.effects.push(["XGROUP", "CREATECONSUMER", this.held.key.text(), this.groupName, this.name]);
      noteBookkeeping(this.client, this.held, isAnnounced ? "xgroup-createconsumer" : undefined);
    }
    return consumer;
  }

  take({ id, deliveredMs, deliveries }: Omit<Pending, "consumer">): void {
    const consumer = this.appear();
    consumer.activeMs = this.nowMs;
    this.group.assign({ id, consumer, deliveredMs, deliveries });
    const options = ["TIME", `${deliveredMs}`, "RETRYCOUNT", `${deliveries}`, "FORCE", "JUSTID"];
    this.effects.push([
      "XCLAIM",
      this.held.key.text(),
      this.groupName,
      this.name,
      "0",
      formatId(id),
      ...options,
    ]);
  }

  /** For a pending entry that the stream no longer has. */
  drop({ id }: Pending): void {
    this.group.acknowledge(id);
    this.effects.push(["XACK", this.held.key.text(), this.groupName, formatId(id)]);
  }

  /** Returns all the effects. */
  finish(): string[][] {
    const { group, held, effects, client } = this;
    const count = client.cache.profile.streams.countsEntries ? ["ENTRIESREAD", `${group.entriesRead}`] : [];
    if (group.lastId !== this.lastIdBefore)
      effects.push(["XGROUP", "SETID", held.key.text(), this.groupName, formatId(group.lastId), ...count]);
    if (effects.length > 0) noteBookkeeping(client, held);
    return effects;
  }
}
