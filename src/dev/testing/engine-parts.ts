import type { Engine } from "../../../reference/index.ts";
import type { OpenEngine } from "../../../reference/tools.ts";

/** The types that a broken engine meets. */
export type Fault = Parameters<Engine["intercept"]>[1];
export type Client = Parameters<Fault>[0];
export type Database = Client["db"];
export type KeyTable = Database["keys"];
export type Alteration = Parameters<typeof OpenEngine.withFault>[1];
