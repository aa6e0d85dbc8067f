/** A command is a list of binary strings. */
export type PropagationSink = (databaseId: number, command: readonly string[]) => void;

/** The stream of changes that the log and replicas follow. */
export class Propagation {
  readonly sinks: PropagationSink[] = [];

  /** Ask before building a command: usually nobody is listening. */
  get isActive(): boolean {
    return this.sinks.length > 0;
  }

  send(databaseId: number, command: readonly string[]): void {
    for (const sink of this.sinks) sink(databaseId, command);
  }
}
