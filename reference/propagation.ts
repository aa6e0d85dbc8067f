/** A command is a list of binary strings. */
export type PropagationSink = (databaseId: number, command: readonly string[]) => void;

/** The stream of changes that the log and replicas follow. */
export class Propagation {
  private sinks: readonly PropagationSink[] = [];

  /** Ask before building a command: usually nobody is listening. */
  get isActive(): boolean {
    return this.sinks.length > 0;
  }

  add(sink: PropagationSink): void {
    this.sinks = [...this.sinks, sink];
  }

  remove(sink: PropagationSink): void {
    this.sinks = this.sinks.filter((other) => other !== sink);
  }

  send(databaseId: number, command: readonly string[]): void {
    for (const sink of this.sinks) sink(databaseId, command);
  }
}
