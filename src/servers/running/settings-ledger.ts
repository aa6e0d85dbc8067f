import { isErrorReply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { type Connection, Unsupported } from "../../core/target.ts";
import { isSecretSetting } from "../secrets.ts";
import { type Undo, undoText } from "./journal.ts";

const CYCLE = "DEBUG SET-ACTIVE-EXPIRE";

/** Sends the commands, and throws if one that was needed is refused. */
export async function sendUndo(connection: Connection, commands: readonly Undo[]): Promise<void> {
  const refused: string[] = [];
  for (const undo of commands) {
    if (!isErrorReply(await connection.call(undo))) continue;
    // A setting that cannot be set was not changed either.
    const now = undo[0] === "CONFIG" && (await connection.call(["CONFIG", "GET", String(undo[2])]));
    if (!Array.isArray(now) || now[1] !== undo[3]) refused.push(undoText(undo));
  }
  if (refused.length > 0) throw new Error(`it refused ${refused.join(", ")}`);
}

/** Remembers which of a server's settings were changed, to put them back. */
export class SettingsLedger {
  readonly #original: ReadonlyMap<string, string>;
  /** What the settings are between scenarios, where that is not the original. */
  readonly #resting = new Map<string, string>();
  readonly #everChanged = new Set<string>();
  /** The values that each setting was given since the last `restore`. */
  readonly #changed = new Map<string, string[]>();
  readonly #beforeFirstChange: (undo: Undo, all: readonly Undo[]) => void;

  constructor(
    original: ReadonlyMap<string, string>,
    beforeFirstChange: (undo: Undo, all: readonly Undo[]) => void,
  ) {
    this.#original = original;
    this.#beforeFirstChange = beforeFirstChange;
  }

  /** The commands that make the server what it was before the run. */
  get undoAll(): Undo[] {
    return [...this.#everChanged].map((setting) => this.#undoOf(setting, this.#original));
  }

  valuesGiven(setting: string): readonly string[] {
    return this.#changed.get(setting) ?? [];
  }

  /** Call it before the command is sent: an interruption may come before the reply. */
  note([name, subcommand, ...args]: Command): void {
    if (!/^(config|debug)$/i.test(name)) return;
    const action = `${name} ${subcommand}`.toUpperCase();
    if (action === CYCLE) this.#noteChange(CYCLE, String(args[0]));
    if (action === "CONFIG REWRITE")
      throw new Unsupported("keyfall does not rewrite a running server's file");
    if (action !== "CONFIG SET") return;
    for (let at = 0; at < args.length; at += 2) {
      const setting = String(args[at]).toLowerCase();
      if (isSecretSetting(setting))
        throw new Unsupported(`keyfall does not change a running server's ${setting}`);
      if (this.#original.has(setting)) this.#noteChange(setting, String(args[at + 1]));
    }
  }

  /** Changes a setting for the whole run. False if the server refuses. */
  async rest(connection: Connection, setting: string, value: string): Promise<boolean> {
    const command = ["CONFIG", "SET", setting, value] as const;
    this.note(command);
    const isSet = !isErrorReply(await connection.call(command));
    if (isSet) this.#resting.set(setting, value);
    return isSet;
  }

  /** Undoes a scenario's changes. */
  async restore(connection: Connection): Promise<void> {
    const between = new Map([...this.#original, ...this.#resting]);
    await sendUndo(
      connection,
      [...this.#changed.keys()].map((setting) => this.#undoOf(setting, between)),
    );
    this.#changed.clear();
  }

  #noteChange(setting: string, value: string): void {
    if (!this.#everChanged.has(setting)) {
      const undo = this.#undoOf(setting, this.#original);
      this.#beforeFirstChange(undo, [...this.undoAll, undo]);
      this.#everChanged.add(setting);
    }
    this.#changed.set(setting, [...this.valuesGiven(setting), value]);
  }

  #undoOf(setting: string, values: ReadonlyMap<string, string>): Undo {
    if (setting === CYCLE) return ["DEBUG", "SET-ACTIVE-EXPIRE", "1"];
    return ["CONFIG", "SET", setting, values.get(setting) ?? ""];
  }
}
