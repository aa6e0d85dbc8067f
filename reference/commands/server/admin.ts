import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import { commandsOn, type Family } from "../server-command.ts";
import { INFO_SECTIONS, type InfoParts, type InfoSection, shownBy } from "./info-sections.ts";

function render(server: InfoParts, section: InfoSection): string {
  const { profile } = server.cache;
  const added = section.title === "Server" ? Object.entries(profile.addedInfo) : [];
  const lines = [...added, ...shownBy(profile, section.fields(server))].map(
    (pair) => `${pair.join(":")}\r\n`,
  );
  return `# ${section.title}\r\n${lines.join("")}`;
}

function info({ args, reply }: Client, server: InfoParts): void {
  const asked = new Set(args.count > 1 ? args.texts(1).map((name) => name.toLowerCase()) : ["default"]);
  const wantsAll = asked.has("all") || asked.has("everything");
  const sections = INFO_SECTIONS.filter(
    ({ title, isOptional }) =>
      (title !== "Latencystats" || server.config.resolve("latency-tracking")) &&
      (wantsAll || asked.has(title.toLowerCase()) || (asked.has("default") && !isOptional)),
  );
  reply.verbatim(sections.map((section) => render(server, section)).join("\r\n"));
}

function time({ reply, cache }: Client): void {
  const nowMs = cache.profile.transactions.freezesTime ? cache.state.requestMs : cache.loop.clock.now();
  const seconds = Math.floor(nowMs / 1000);
  replyWith(reply, [`${seconds}`, `${Math.floor((nowMs - seconds * 1000) * 1000)}`]);
}

export const adminCommands: Family<InfoParts> = (parts) => {
  const command = commandsOn(parts);
  return [command("info", -1, [], info), command("time", 1, ["fast"], time)];
};
