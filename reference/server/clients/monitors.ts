import type { Arguments } from "../../base/resp/arguments.ts";
import type { Cache } from "../../cache/cache.ts";
import type { Client } from "../client.ts";
import type { Command } from "../command.ts";
import type { Clients } from "./clients.ts";

const ESCAPES: Record<string, string> = {
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\x07": "a",
  "\b": "b",
  '"': '"',
  "\\": "\\",
};
/** They show themselves, ahead of the commands that they call. */
const RUNS_SCRIPT = /^(eval|fcall)/;
/** What a line gives as the address of `engine.call`, a primary or another engine. */
const NO_SOCKET = "127.0.0.1:0";
/** For the commands that take a password: where their options begin, and how many secret words follow each. */
const SECRETS: Record<string, { readonly first: number; readonly auth: number; readonly auth2?: number }> = {
  auth: { first: 0, auth: Infinity },
  hello: { first: 2, auth: 2 },
  migrate: { first: 6, auth: 1, auth2: 2 },
};

function quoted(word: string): string {
  const escaped = (char: string): string =>
    `\\${ESCAPES[char] ?? `x${char.charCodeAt(0).toString(16).padStart(2, "0")}`}`;
  return `"${word.replace(/[^ -~]|["\\]/g, escaped)}"`;
}

function withoutSecrets(words: string[]): string[] {
  const secrets = SECRETS[words[0]!.toLowerCase()];
  if (!secrets) return words;
  for (let index = secrets.first; index < words.length; index++) {
    const option = words[index]!.toLowerCase();
    if (option === "keys" && secrets === SECRETS.migrate) break;
    if (option === "auth" || option === "auth2")
      words.fill("(redacted)", index + 1, index + 1 + (secrets[option] ?? 0));
  }
  return words;
}

/** The clients that have sent MONITOR, and the line that they get for each command. */
export class Monitors {
  /** Ask before showing a command: usually nobody is watching. */
  isActive = false;
  private readonly watching = new Set<Client>();

  constructor(
    private readonly cache: Pick<Cache, "state" | "profile">,
    private readonly clients: Clients,
  ) {
    clients.reset.on((client) => {
      client.isMonitor = false;
      this.watching.delete(client);
      this.isActive = this.watching.size > 0;
    });
  }

  add(client: Client): void {
    this.watching.add(client);
    client.isMonitor = this.isActive = true;
  }

  /** To be called after a command has run, so that a transaction's commands come before its EXEC. */
  noteCommand(client: Client, command: Command, args: Arguments): void {
    const { name } = command.parent ?? command;
    const isHidden = command.flags.includes("admin") || this.cache.profile.unmonitoredCommands.includes(name);
    if (!isHidden && !RUNS_SCRIPT.test(name)) this.show(client, args);
  }

  show({ db, isScript, transport }: Client, args: Arguments): void {
    const seconds = (this.cache.state.preciseNowMs / 1000).toFixed(6);
    const source = isScript ? "lua" : (transport?.address ?? NO_SOCKET);
    const line = `${seconds} [${db.id} ${source}] ${withoutSecrets(args.texts()).map(quoted).join(" ")}`;
    for (const monitor of this.watching) this.clients.push(monitor, line);
  }
}
