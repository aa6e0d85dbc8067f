const NO_MATCH = -1;

/** Where the pattern goes on after the class that opens at `open`, if the class admits `char`. */
function matchClass(pattern: string, open: number, char: string): number {
  const negated = pattern[open + 1] === "^";
  let at = open + (negated ? 2 : 1);
  let found = false;
  for (; at < pattern.length && pattern[at] !== "]"; at++) {
    if (pattern[at] === "\\" && at + 1 < pattern.length) {
      if (pattern[++at] === char) found = true;
    } else if (pattern[at + 1] === "-" && at + 2 < pattern.length) {
      const from = pattern[at]!;
      const to = pattern[at + 2]!;
      if ((char >= from && char <= to) || (char >= to && char <= from)) found = true;
      at += 2;
    } else if (pattern[at] === char) found = true;
  }
  return found === negated ? NO_MATCH : Math.min(at + 1, pattern.length);
}

function matchOne(pattern: string, at: number, char: string): number {
  if (pattern[at] === "?") return at + 1;
  if (pattern[at] === "[") return matchClass(pattern, at, char);
  const literal = pattern[at] === "\\" && at + 1 < pattern.length ? at + 1 : at;
  return pattern[literal] === char ? literal + 1 : NO_MATCH;
}

/** Redis's glob dialect. Only the latest star is ever retried, so no pattern takes exponential time. */
export function matchesGlob(pattern: string, text: string): boolean {
  if (text === "") return pattern === "";
  let at = 0;
  let position = 0;
  let afterStar = NO_MATCH;
  let starEnd = 0;
  while (position < text.length) {
    if (pattern[at] === "*") {
      afterStar = ++at;
      starEnd = position;
      if (at === pattern.length) return true;
      continue;
    }
    at = matchOne(pattern, at, text[position++]!);
    if (at !== NO_MATCH) continue;
    if (afterStar === NO_MATCH) return false;
    at = afterStar;
    position = ++starEnd;
  }
  while (pattern[at] === "*") at++;
  return at === pattern.length;
}
