import type { Arguments } from "../base/resp/arguments.ts";
import { Slice } from "../base/slice.ts";
import type { Profile } from "../profiles/profile.ts";
import { Command, type CommandSpec, type Flag } from "./command.ts";

const SLOTS = 1024;
const LONGEST_NAME = 32;
const LOWER_CASE_BIT = 0x20;

function slotOf({ bytes, start, end }: Slice): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (hash * 31 + (bytes[at]! | LOWER_CASE_BIT)) & (SLOTS - 1);
  return hash;
}

/** The commands of one profile, found from a request's bytes without making a string of them. */
export class CommandTable {
  readonly all: Command[] = [];
  private readonly slots = new Array<Command | undefined>(SLOTS).fill(undefined);

  private readonly spellings = new Map<string, Command>();
  private lastName = "";
  private last: Command | undefined;

  /** Takes those of the commands that the profile has. */
  define(specs: readonly CommandSpec[], { absentCommands, arities, refusedWhenFull }: Profile): void {
    const adjusted = (spec: CommandSpec, fullName = spec.name): CommandSpec => {
      const flags: Flag[] = spec.flags.filter((flag) => flag !== "denyoom");
      if (refusedWhenFull[fullName] ?? spec.flags.includes("denyoom")) flags.splice(1, 0, "denyoom");
      return { ...spec, flags, arity: arities[fullName] ?? spec.arity };
    };
    for (const spec of specs) {
      if (absentCommands.includes(spec.name)) continue;
      const command = new Command(adjusted(spec));
      const subcommands = (spec.subcommands ?? []).map(
        (each) => new Command(adjusted(each, `${spec.name}|${each.name}`), command),
      );
      command.subcommands.push(...subcommands.filter(({ fullName }) => !absentCommands.includes(fullName)));
      this.add(command);
    }
  }

  /** The subcommand if the request names one, else the command. */
  resolve(args: Arguments): Command | undefined {
    const command = this.find(args.at(0));
    if (command === undefined || command.subcommands.length === 0) return command;
    for (const subcommand of command.subcommands) if (args.is(1, subcommand.name)) return subcommand;
    return command;
  }

  /** A quick way for a name in capitals or in lower case, unless it has subcommands. */
  spelt(name: string): Command | undefined {
    if (name !== this.lastName) [this.lastName, this.last] = [name, this.spellings.get(name)];
    return this.last;
  }

  named(fullName: string): Command | undefined {
    return this.withSubcommands().find((command) => command.fullName === fullName);
  }

  withSubcommands(): Command[] {
    return this.all.flatMap((command) => [command, ...command.subcommands]);
  }

  private add(command: Command): void {
    const name = Slice.of(command.name);
    if (this.find(name)) throw new Error(`The command ${command.name} is defined twice`);
    let slot = slotOf(name);
    while (this.slots[slot]) slot = (slot + 1) % SLOTS;
    this.slots[slot] = command;
    this.all.push(command);
    if (command.subcommands.length === 0)
      this.spellings.set(command.name, command).set(command.name.toUpperCase(), command);
  }

  private find(name: Slice): Command | undefined {
    if (name.length > LONGEST_NAME) return undefined;
    for (let slot = slotOf(name); ; slot = (slot + 1) % SLOTS) {
      const command = this.slots[slot];
      if (command === undefined || name.is(command.name)) return command;
    }
  }
}
