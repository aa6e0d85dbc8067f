import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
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

/** Test harnesses send FLUSH to make sure that no script is loaded, which is so. The rest of scripting is unknown. */
function flushScripts({ args, reply, server }: Client): void {
  if (!args.is(1, "flush")) throw new ReplyError(server.dispatcher.unknownCommand(args));
  if (args.count > (args.is(2, "sync") || args.is(2, "async") ? 3 : 2)) throw new ReplyError(SYNTAX_ERROR);
  reply.ok();
}

export const adminCommands = [
  command("info", -1, [], info),
  command("time", 1, ["fast"], time),
  command("function", -1, [], flushScripts),
  command("script", -1, [], flushScripts),
];
