import { Client } from "../client.ts";
import { Arguments } from "../protocol/arguments.ts";
import { ValueWriter } from "../protocol/value-writer.ts";
import type { Server } from "../server.ts";
import type { Change } from "./disk.ts";

/** The client that stands for a file or a primary. Nobody reads its replies. */
export class Replayer {
  private readonly client: Client;

  constructor(private readonly server: Server) {
    this.client = new Client(server, new ValueWriter());
    this.client.isPrimary = true;
  }

  /** Runs a change as any other command is run, so it reaches this server's own log and replicas. */
  follow({ databaseId, command }: Change): void {
    this.client.db = this.server.keyspace.database(databaseId);
    this.server.dispatcher.dispatch(this.client, Arguments.of(command));
  }

  /** Replaces all data. Nothing expires meanwhile, or a later change could miss its key. */
  load(changes: Iterable<Change>): void {
    const { server, client } = this;
    const { currentClient } = server;
    server.keyspace.flush();
    server.isLoading = true;
    server.currentClient = client;
    try {
      for (const change of changes) this.apply(change);
    } finally {
      server.isLoading = false;
      server.currentClient = currentClient;
    }
  }

  private apply({ databaseId, command }: Change): void {
    const { server, client } = this;
    client.db = server.keyspace.database(databaseId);
    client.args = Arguments.of(command);
    client.command = server.commands.resolve(client.args);
    if (!client.command)
      throw new RangeError(`Cannot load the disk: ${server.profile.name} has no ${command[0]}`);
    client.command.run(client);
    client.propagateAs = undefined;
  }
}
