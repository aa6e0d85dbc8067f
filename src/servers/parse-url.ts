import { UsageError } from "../core/exit.ts";
import type { Address } from "./connection.ts";
import { HIDDEN } from "./secrets.ts";

const DEFAULT_PORT = 6379;

/** `db` is undefined when the URL names no database. A password that is absent or hidden comes from REDISCLI_AUTH. */
export function parseUrl(url: string): Address {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(url);
    const db = /^\/?(\d*)$/.exec(pathname)?.[1];
    if (!hostname || db === undefined || search || hash) throw new Error("not a server's URL");
    return {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || DEFAULT_PORT),
      username: decodeURIComponent(username) || undefined,
      password:
        (password !== HIDDEN && decodeURIComponent(password)) || process.env.REDISCLI_AUTH || undefined,
      db: db ? Number(db) : undefined,
      isTls: protocol === "rediss:",
    };
  } catch {
    throw new UsageError(
      // Not repeated, because a malformed URL can have its password anywhere.
      `a target's URL is not of the form redis[s]://HOST[:PORT][/DATABASE], with any USER:PASSWORD before an at sign and HOST. Percent-encode any / ? # % in the password.`,
    );
  }
}
