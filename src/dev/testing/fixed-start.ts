import { vi } from "vitest";

// A virtual clock starts at the present. In the tests it starts at one fixed time, so that a seed decides their results.
vi.mock(import("../../../reference/base/time/virtual-clock.ts"), async (importOriginal) => {
  const { VirtualClock } = await importOriginal();
  return {
    VirtualClock: class extends VirtualClock {
      constructor(startMs = Date.UTC(2025, 0)) {
        super(startMs);
      }
    },
  };
});
