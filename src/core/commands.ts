import type { Command } from "./session.ts";

/** `count` commands, made as they are sent. */
export function* repeat(count: number, make: (index: number) => Command): Generator<Command> {
  for (let index = 0; index < count; index++) yield make(index);
}
