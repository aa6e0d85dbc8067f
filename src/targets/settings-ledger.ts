import { isErrorReply, type Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import type { Connection } from "../core/target.ts";

/** Remembers which of a server's settings were changed, to put them back. */
export class SettingsLedger {
  readonly #original = new Map<string, string>();
  readonly #undo = new Map<string, Command>();

  /** Takes the reply to `CONFIG GET *`. */
  constructor(settings: Reply) {
    const words = Array.isArray(settings) ? settings.map(String) : [];
    for (let at = 0; at < words.length; at += 2) this.#original.set(String(words[at]), String(words[at + 1]));
  }

  /** Call it before the command is sent: an interruption may come before the reply. */
  note([name, subcommand, ...args]: Command): void {
    if (!/^(config|debug)$/i.test(name)) return;
    const action = `${name} ${subcommand}`.toUpperCase();
    if (action === "DEBUG SET-ACTIVE-EXPIRE") this.#undo.set(action, ["DEBUG", "SET-ACTIVE-EXPIRE", 1]);
    if (action !== "CONFIG SET") return;
    for (let at = 0; at < args.length; at += 2) {
      const setting = String(args[at]).toLowerCase();
      const value = this.#original.get(setting);
      if (value !== undefined) this.#undo.set(setting, ["CONFIG", "SET", setting, value]);
    }
  }

  async restore(connection: Connection): Promise<void> {
    const refused: string[] = [];
    for (const [setting, command] of this.#undo) {
      const reply = await connection.call(command);
      if (isErrorReply(reply) && (await this.#differs(connection, setting))) refused.push(command.join(" "));
    }
    this.#undo.clear();
    if (refused.length > 0) throw new Error(`it refused ${refused.join(", ")}`);
  }

  /** A setting that cannot be set was not changed either. */
  async #differs(connection: Connection, setting: string): Promise<boolean> {
    const reply = await connection.call(["CONFIG", "GET", setting]);
    return Array.isArray(reply) && reply[1] !== this.#original.get(setting);
  }
}
