/// <reference types="node" preserve="true" />
export * from "./benchmark.ts";
export { MEMORY_LIMIT_BYTES, type Means, NEEDS, type Need } from "./capabilities.ts";
export * from "./circumstances/index.ts";
export * from "./claim.ts";
export * from "./commands.ts";
export * from "./figures.ts";
export * from "./observation.ts";
export * from "./resolution.ts";
export * from "./rule.ts";
export * from "./scenario.ts";
export * from "./session.ts";
export * from "./specimens.ts";
export * from "./statistics.ts";
export * from "./suite.ts";
export { HOUR_MS } from "./units.ts";
