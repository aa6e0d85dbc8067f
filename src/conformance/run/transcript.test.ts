import { expect, test } from "vitest";
import { Transcript } from "./transcript.ts";

const NOW_MS = 1_700_000_000_500;

function stepsAfter(write) {
  const transcript = new Transcript();
  write(transcript);
  return transcript.excerpt().map((position) => transcript.steps[position]);
}

const linesAfter = (write) => stepsAfter(write).map(([line]) => line);

test("a case starts with what is still in force, and without what was refused or undone", () => {
  const lines = linesAfter((transcript) => {
    transcript.sent("", ["SELECT", 3])("OK");
    transcript.sent("", ["SELECT", 99])({ error: "ERR DB index is out of range" });
    transcript.sent("client 2", ["SELECT", 1])("OK");
    transcript.sent("client 2", ["SELECT", 0])("OK");
    transcript.sent("subscriber", ["PSUBSCRIBE", "a*"]);
    transcript.sent("", ["SET", "earlier", 1])("OK");
    transcript.beginCase();
    transcript.sent("", ["GET", "key"])(null);
  });
  expect(lines).toEqual(["SELECT 3", "subscriber> PSUBSCRIBE a*", "GET key"]);
});

test("a step has its words only where its line cannot be sent again, and only up to a size", () => {
  const steps = stepsAfter((transcript) => {
    transcript.sawTime(NOW_MS);
    transcript.sent("", ["PEXPIREAT", "key", 4_000_000_000_000]);
    transcript.sent("", ["EXPIREAT", "key", 1_700_000_010]);
    transcript.sent("", ["SET", "key", "x".repeat(100)]);
    transcript.sent("", ["SET", "key", "x".repeat(10_000)]);
  });
  expect(steps.map(([, , words]) => words)).toEqual([
    undefined,
    ["EXPIREAT", "key", { afterMs: 9500, unitMs: 1000 }],
    ["SET", "key", "x".repeat(100)],
    undefined,
  ]);
});

test("time that passes between two looks at the clock is a wait, unless a command took it", () => {
  const lines = linesAfter((transcript) => {
    transcript.sawTime(NOW_MS);
    transcript.sent("", ["PEXPIRE", "key", 3]);
    transcript.sawTime(NOW_MS + 20);
    transcript.sawTime(NOW_MS + 25);
  });
  expect(lines).toEqual(["PEXPIRE key 3", "# wait 5 ms"]);
});
