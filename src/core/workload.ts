import type { Command, Session } from "./session.ts";

/** A stream of commands whose speed is measured. */
export interface Workload {
  readonly name: string;
  readonly needs: readonly ("config" | "info")[];
  prepare(redis: Session): Promise<void>;
  command(index: number): Command;
}
