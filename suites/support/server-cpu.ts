import type { Info } from "../../src/core/index.ts";

/** All the CPU time that the server's process has used, from INFO's `cpu` section. */
export const cpuMs = (info: Info): number =>
  (info.number("used_cpu_user") + info.number("used_cpu_sys")) * 1000;
