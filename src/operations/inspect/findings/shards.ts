import { median } from "simple-statistics";
import { sizeText } from "../../../core/units.ts";
import { type Finding, type Server, sentences } from "./finding.ts";
import { fillOf, NEAR } from "./limit.ts";

const [SKEWED, NOTABLE_BYTES] = [1.5, 2 ** 20];

export function skew(servers: readonly Server[]): Finding | undefined {
  const [fullest, ...others] = servers.toSorted((a, b) => b.memoryBytes - a.memoryBytes);
  if (!fullest || others.length === 0) return undefined;
  const usualOf = (bytesOf: (server: Server) => number): number => median(others.map(bytesOf));
  const usualBytes = usualOf(({ memoryBytes }) => memoryBytes);
  if (fullest.memoryBytes < Math.max(SKEWED * usualBytes, usualBytes + NOTABLE_BYTES)) return undefined;
  const [cause] = fullest.patterns
    .map(({ pattern, bytes }) => ({
      pattern,
      bytes: bytes - usualOf(({ patterns }) => patterns.find((row) => row.pattern === pattern)?.bytes ?? 0),
    }))
    .sort((a, b) => b.bytes - a.bytes)
    .filter(({ bytes }) => bytes > (fullest.memoryBytes - usualBytes) / 4);
  return {
    id: "shards-skewed",
    urgency: fillOf(fullest) >= NEAR ? "soon" : "note",
    says: sentences(
      `The shards are skewed: ${fullest.name} uses ${sizeText(fullest.memoryBytes)}, and the usual one ${sizeText(usualBytes)}.`,
      cause && `${cause.pattern} accounts for ${sizeText(cause.bytes)} of the difference.`,
    ),
    change:
      "Move slots away from it. If the keys share a hash tag or are one large key, that cannot help: split them, and give up commands that span them.",
    patterns: cause ? [cause.pattern] : [],
    atMs: fullest.takenMs,
    servers: [fullest.name],
  };
}
