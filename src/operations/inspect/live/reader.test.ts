import { expect, test } from "vitest";
import { Reader } from "./reader.ts";

test.each([
  ["BUSY running secret:1", "SCRIPT KILL"],
  ["MASTERDOWN secret:1", "lost its primary"],
  ["CLUSTERDOWN secret:1", "refuses its clients too"],
  ["ERR no secret:1", "Inspect a snapshot instead"],
])("the refusal %s is explained, and not repeated", async (error, remedy) => {
  const reader = new Reader({ pipeline: async () => [{ error }] });
  const { message } = await reader.need("TYPE", "secret:1").catch((thrown) => thrown);
  expect(message).toContain(remedy);
  expect(message).not.toContain("secret");
});
