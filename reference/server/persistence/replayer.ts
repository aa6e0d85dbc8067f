import { ReplyError } from "../../base/errors.ts";
import { Arguments } from "../../base/resp/arguments.ts";
import { ValueWriter } from "../../base/resp/value-writer.ts";
import { Slice } from "../../base/slice.ts";
import type { Cache } from "../../cache/cache.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Client } from "../client.ts";
import type { Clients } from "../clients/clients.ts";
import type { CommandTable } from "../command-table.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { Libraries } from "../scripts/libraries.ts";
import type { Change, Snapshot } from "./disk.ts";
import { changesOf } from "./snapshot.ts";

export interface ReplayerParts {
  readonly cache: Cache;
  readonly clients: Clients;
  readonly commands: CommandTable;
  readonly dispatcher: Dispatcher;
  readonly libraries: Libraries;
}

/** The client that stands for a file or a primary. Nobody reads its replies. */
export class Replayer {
  /** The keys of the last snapshot. */
  lastLoad = { loaded: 0, expired: 0 };
  private readonly client: Client;

  constructor(private readonly parts: ReplayerParts) {
    this.client = parts.clients.create(new ValueWriter());
    this.client.isPrimary = true;
  }

  /** Runs a change as any other command is run, so it reaches this server's own log and replicas. */
  follow({ databaseId, command }: Change): void {
    this.client.db = this.parts.cache.keyspace.database(databaseId);
    this.parts.dispatcher.dispatch(this.client, Arguments.of(command));
  }

  /** Replaces all data. Nothing expires meanwhile, or a later change could miss its key. */
  load(changes: Iterable<Change>): void {
    const { cache, clients, libraries } = this.parts;
    const { current } = clients;
    cache.keyspace.flush();
    libraries.flush();
    cache.state.isLoading = true;
    clients.serve(this.client);
    try {
      for (const change of changes) this.apply(change);
    } catch (error) {
      if (!(error instanceof ReplyError)) throw error;
      throw new RangeError(
        `Cannot load the data into ${cache.profile.name}, as it is of another release: ${error.message}`,
      );
    } finally {
      cache.state.isLoading = false;
      if (current) clients.serve(current);
      else clients.rest();
    }
  }

  /** A primary drops expired keys without counting them as expired. A replica keeps them for its primary. */
  loadSnapshot({ libraries, keys }: Snapshot): void {
    const { state, keyspace, entries } = this.parts.cache;
    const kept = keys.filter(({ deadlineMs = Infinity }) => state.isReplica || deadlineMs >= state.nowMs);
    this.load(changesOf({ libraries, keys: kept }));
    this.lastLoad = { loaded: kept.length, expired: keys.length - kept.length };
    for (const { databaseId, key, use } of kept) {
      const entry = keyspace.database(databaseId).find(Slice.of(key));
      if (entry !== NO_ENTRY && use?.order === state.policy.order) entries.setAccess(entry, use.record);
    }
  }

  private apply({ databaseId, command }: Change): void {
    const { client } = this;
    const { cache, commands } = this.parts;
    client.db = cache.keyspace.database(databaseId);
    client.args = Arguments.of(command);
    const known = commands.resolve(client.args);
    if (!known) throw new RangeError(`Cannot load the disk: ${cache.profile.name} has no ${command[0]}`);
    client.command = known;
    try {
      known.run(client);
    } catch (error) {
      // Redis goes on after a command of its log has failed, but not after a value that it cannot read.
      if (!(error instanceof ReplyError) || command[0] === "RESTORE") throw error;
    }
    client.propagateAs = undefined;
  }
}
