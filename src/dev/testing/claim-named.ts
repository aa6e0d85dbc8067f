import type { Claim, Suite } from "../../core/index.ts";

export function claimNamed(suite: Suite, id: string): Claim {
  const claim = suite.claims.find((candidate) => candidate.id === id);
  if (!claim) throw new Error(`${suite.name} has no claim ${id}`);
  return claim;
}
