import { altered } from "./broken-eviction.ts";

/** A server that was once a replica still leaves every expiry to the primary that it no longer has. */
export const promotionKeepsKeysAlive = altered((_, engine) =>
  engine.intercept("replicaof", (client, original) => {
    original(client);
    client.db.isExpired = () => false;
  }),
);
