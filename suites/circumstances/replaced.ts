/** By family, the examples of earlier releases that its cases cover. Their reports stand beside the rules. */
const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  keys: ["rename-moves-deadline", "type-of-expired-key"],
  deadlines: ["expire-cannot-revive"],
  overwrites: ["set-keepttl", "lower-case-expiry-option", "deadline-beyond-32-bit-seconds"],
  lists: ["rotate-single-item-list"],
  sets: ["store-clears-target-deadline", "write-over-expired-collection"],
  "watched-key-expires": ["watched-key-expires-before-exec"],
};

export const replacedBy = (name: string): string[] =>
  (EXAMPLES[name] ?? []).map((example) => `ttl-commands/reported-${example}`);
