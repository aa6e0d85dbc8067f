import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import getPort from "get-port";
import { messageOf, UsageError } from "../core/exit.ts";
import type { Target } from "../core/target.ts";
import { LOOPBACK } from "./connection.ts";
import { type MockClient, MockConnection } from "./mock-connection.ts";
import type { Adapter } from "./probe.ts";
import { sharedTarget } from "./running/shared.ts";

type MockClass = new (options: object) => MockClient;

/** Modules come from the user's project, not from keyfall's dependencies. */
const projectRequire = (): NodeJS.Require => createRequire(join(process.cwd(), "package.json"));

async function loadMock(name: string): Promise<MockClass> {
  try {
    const loaded = await import(pathToFileURL(projectRequire().resolve(name)).href);
    const mock = [loaded.default, loaded.default?.default, loaded.Redis].find(
      (it) => typeof it === "function",
    );
    if (!mock) throw new Error("its default export is not a client class");
    return mock;
  } catch (error) {
    throw new UsageError(`cannot load module:${name} from this folder: ${messageOf(error).split("\n")[0]}`);
  }
}

function versionOf(name: string): string {
  try {
    return String(JSON.parse(readFileSync(projectRequire().resolve(`${name}/package.json`), "utf8")).version);
  } catch {
    return "unknown";
  }
}

export async function moduleTarget(spec: string, name: string, adapt: Adapter): Promise<Target> {
  const Mock = await loadMock(name);
  // An unused port gives a mock a keyspace of its own, and keeps a real client off the server on 6379.
  const options = {
    host: LOOPBACK,
    port: await getPort({ host: LOOPBACK }),
    retryStrategy: (): null => null,
  };
  return sharedTarget(
    {
      spec,
      name: spec,
      product: name,
      version: versionOf(name),
      source: "module",
      origin: "an in-process mock",
    },
    adapt(async () => new MockConnection(new Mock(options))),
  );
}
