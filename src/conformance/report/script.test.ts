import { expect, test } from "vitest";
import { scriptOf } from "./script.ts";

test.each([
  ["replica> GET key", "it needs a replica"],
  ["# restart after 50 ms", "redis-cli cannot restart after 50 ms"],
  ["# started with appendonly yes", "it needs a server that was started with appendonly yes"],
  ["# … and 998 more, pipelined", "it takes more commands than are recorded"],
  ['SET key "xxxxxxxxxxxx…"(9000 bytes)', "one of its commands is too long to be recorded whole"],
  ["CONFIG SET maxmemory 1234568", "its maxmemory is worked out from what the server uses at the time"],
  ["PEXPIREAT key 1700000000123", "its deadlines were recorded as times that are now over"],
])("an example with %s gets a reason, and no script that would mislead", (command, obstacle) => {
  expect(scriptOf("finding", [{ command }, { command: "GET key" }], ["a", "b"])).toEqual({ obstacle });
});
