import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";

const HIDDEN = "***";
const SECRET_SETTING = /^(requirepass|masterauth|primaryauth|tls-.*-pass)$/;

/** Hides the password of anything in `text` that looks like a URL, even a malformed one. */
export function withoutUrlPasswords(text: string): string {
  return text.replace(/([a-z]:\/{1,2})(?:([^:@/\s]*):)?.*@/gi, (_, scheme: string, user?: string) =>
    user === undefined ? `${scheme}${HIDDEN}@` : `${scheme}${user}:${HIDDEN}@`,
  );
}

export const withoutPassword = (text: string, password: string | undefined): string =>
  password ? text.replaceAll(password, HIDDEN) : text;

/** CONFIG GET is the one command that hands a password back. */
export function withoutSecretSettings(command: Command, reply: Reply): Reply {
  if (!Array.isArray(reply) || command[0].toUpperCase() !== "CONFIG") return reply;
  return reply.map((item: Reply, index) =>
    index % 2 === 1 && SECRET_SETTING.test(String(reply[index - 1])) ? HIDDEN : item,
  );
}
