import { describe, expect, it } from "vitest";
import type { Reply } from "../../core/observation.ts";
import { sameReplies } from "./compare.ts";
import { command, type Step } from "./step.ts";

const clocks = { offsetMs: 5_000_000, driftMs: 10 };
const agree = (line: string, oracle: Reply, subject: Reply) =>
  sameReplies(command(line), [oracle], [subject], clocks);
const YEAR_2200_MS = 7_258_118_400_000;

describe("comparing replies", () => {
  it("lets PTTL differ by the drift and no more", () => {
    expect(agree("PTTL a", 990, 1000)).toBe(true);
    expect(agree("PTTL a", 980, 1000)).toBe(false);
  });

  it("never takes a missing deadline for a short one", () => {
    expect(agree("PTTL a", -1, 1)).toBe(false);
    expect(agree("PTTL a", -1, -2)).toBe(false);
  });

  it("compares TTL's rounding exactly", () => {
    expect(agree("TTL a", 1001, 1000)).toBe(false);
  });

  it("allows for the clocks' offset only where a deadline is turned from absolute to relative or back", () => {
    const leftMs = YEAR_2200_MS - Date.UTC(2030, 0);
    expect(agree("PTTL a", leftMs, leftMs + clocks.offsetMs)).toBe(true);
    expect(agree("PTTL a", 1000, 1000 + clocks.offsetMs)).toBe(false);
    expect(agree("PEXPIRETIME a", Date.UTC(2030, 0) + clocks.offsetMs, Date.UTC(2030, 0))).toBe(true);
    expect(agree("PEXPIRETIME a", YEAR_2200_MS, YEAR_2200_MS + 1)).toBe(false);
  });

  it("ignores the order of a hash, but not which value belongs to which field", () => {
    expect(agree("HGETALL a", ["x", "1", "y", "2"], ["y", "2", "x", "1"])).toBe(true);
    expect(agree("HGETALL a", ["x", "1", "y", "2"], ["x", "2", "y", "1"])).toBe(false);
    expect(agree("LRANGE a 0 -1", ["x", "y"], ["y", "x"])).toBe(false);
  });

  it("judges each reply inside EXEC by its own command", () => {
    const step: Step = {
      kind: "transaction",
      queued: [
        ["PTTL", "a"],
        ["STRLEN", "a"],
      ],
      end: "EXEC",
    };
    const replies = (results: Reply) => ["OK", "QUEUED", "QUEUED", results];
    expect(sameReplies(step, replies([100, 3]), replies([102, 3]), clocks)).toBe(true);
    expect(sameReplies(step, replies([100, 3]), replies([100, 5]), clocks)).toBe(false);
    expect(sameReplies(step, replies([100, 3]), replies(null), clocks)).toBe(false);
  });
});
