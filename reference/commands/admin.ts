import type { Client } from "../client.ts";
import { INFO_SECTIONS, type InfoSection } from "../info/sections.ts";
import { replyWith } from "../protocol/reply.ts";
import type { Server } from "../server.ts";
import { command } from "./command.ts";

function render(server: Server, section: InfoSection): string {
  const lines = Object.entries(section.fields(server))
    .filter(([field]) => !server.profile.absentInfoFields.includes(field))
    .map(([field, value]) => `${field}:${value}\r\n`);
  return `# ${section.title}\r\n${lines.join("")}`;
}

function info({ args, reply, server }: Client): void {
  const asked = new Set(args.count > 1 ? args.texts(1).map((name) => name.toLowerCase()) : ["default"]);
  const wantsAll = asked.has("all") || asked.has("everything");
  const sections = INFO_SECTIONS.filter(
    ({ title, isOptional }) =>
      wantsAll || asked.has(title.toLowerCase()) || (asked.has("default") && !isOptional),
  );
  reply.verbatim(sections.map((section) => render(server, section)).join("\r\n"));
}

function time({ reply, server }: Client): void {
  const seconds = Math.floor(server.preciseNowMs / 1000);
  replyWith(reply, [`${seconds}`, `${Math.floor((server.preciseNowMs - seconds * 1000) * 1000)}`]);
}

export const adminCommands = [command("info", -1, [], info), command("time", 1, ["fast"], time)];
