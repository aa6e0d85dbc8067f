import { expect, test } from "vitest";
import { Engine } from "../../../reference/index.ts";
import { csv, mixedCapture, mixedRows, played, settingWith, spooled } from "../../dev/testing/spooled.ts";
import { engineTarget } from "../../servers/engine.ts";
import { verify } from "./verify.ts";

const AMPLE = settingWith(100e6, { jitter: 0.3 });

test.each([
  ["rows", mixedRows],
  ["a capture", mixedCapture],
])("for %s, commands over a socket and the sweep's own path give the same result", async (_, make) => {
  const { spool, stage } = await spooled(make(4000, 8));
  const { checks } = await verify(engineTarget("reference", "7.2"), spool, 8, [AMPLE], stage);
  expect(checks[0].requests).toBeGreaterThanOrEqual(4000);
  expect(checks[0].engine.hitRatio).toBeCloseTo(checks[0].server.hitRatio, 2);
  expect((await played(make(4000, 8), AMPLE)).hitRatio).toBeCloseTo(checks[0].server.hitRatio, 2);
});

test("only the stretch is replayed", async () => {
  const { spool, stage } = await spooled(mixedRows(4000, 8));
  expect((await verify(engineTarget("reference", "7.2"), spool, 4, [AMPLE], stage)).checks[0].requests).toBe(
    2001,
  );
});

test("a server that behaves differently shows", async () => {
  const forgetful = engineTarget("forgetful", "7.2", (options) =>
    new Engine(options).intercept("set", ({ reply }) => reply.integer(1)),
  );
  const { spool, stage } = await spooled(csv(["0,get,a,1,", "0,get,a,1,"]));
  const { checks } = await verify(forgetful, spool, 1, [AMPLE], stage);
  expect(checks[0]).toMatchObject({ server: { hitRatio: 0 }, engine: { hitRatio: 0.5 } });
});

test("a stretch without reads is refused", async () => {
  const { spool, stage } = await spooled(csv(["0,set,a,1,", "5,get,a,1,"]));
  await expect(verify(engineTarget("reference", "7.2"), spool, 1, [AMPLE], stage)).rejects.toThrow(
    "hold no read",
  );
});
