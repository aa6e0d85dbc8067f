import type { Session, Value } from "../../src/core/index.ts";

/** Notes figures that depend on the machine, so are never compared. */
export function noteFigures<Name extends string>(
  redis: Session<Name>,
  figures: NoInfer<Partial<Record<Name, Value>>>,
): void {
  for (const [name, value] of Object.entries(figures)) redis.note(name as Name, value as Value);
}
