import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test.each(["rate-limiter.test.ts", "session.jest.cjs", "engine-per-file.test.ts"])(
  "the library's page shows %s as it is tested",
  (name) => {
    expect(read("../docs/library.md")).toContain(`s\n${read(`../examples/${name}`)}\`\`\``);
  },
);
