import { type ContainerRuntimeClient, getContainerRuntimeClient, getReaper } from "testcontainers";
import { REAPER_IMAGE } from "testcontainers/build/reaper/reaper.js";
import { Absent, messageOf } from "../../core/exit.ts";
import { withinLimit } from "../deadline.ts";
import { pull } from "./pull.ts";

export const DOCKER_LIMIT_MS = 60_000;

/** The Docker engine of this machine. */
export async function localDocker(): Promise<ContainerRuntimeClient> {
  const finding = getContainerRuntimeClient().catch(() =>
    Promise.reject(new Absent("no Docker engine answers")),
  );
  const client = await withinLimit(finding, DOCKER_LIMIT_MS / 2, "the Docker engine did not answer");
  const { host, hostIps } = client.info.containerRuntime;
  if (!hostIps.some(({ address }) => /^(127\.|::1$)/.test(address))) {
    throw new Error(
      `the Docker engine is on another host (${host}), and keyfall publishes its servers on loopback only. Run keyfall on that host`,
    );
  }
  return client;
}

/** Starts testcontainers' reaper, which removes the containers of a run that is killed. */
export async function startReaper(client: ContainerRuntimeClient): Promise<void> {
  try {
    if (process.env.TESTCONTAINERS_RYUK_DISABLED !== "true") await pull(client, REAPER_IMAGE);
    await withinLimit(getReaper(client), DOCKER_LIMIT_MS, "it did not answer");
  } catch (error) {
    throw new Error(
      `testcontainers' reaper (Ryuk) did not start: ${messageOf(error)}. Colima and Podman need ` +
        "TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE=/var/run/docker.sock or TESTCONTAINERS_RYUK_PRIVILEGED=true; " +
        "TESTCONTAINERS_RYUK_DISABLED=true does without it",
    );
  }
}
