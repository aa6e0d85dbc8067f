export * from "./keys.ts";
export * from "./lifetimes.ts";
export * from "./paths.ts";
export * from "./values.ts";
