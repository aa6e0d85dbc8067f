import { type Lack, lackForSetting, lackText } from "../core/capabilities.ts";
import type { Settings } from "../core/session.ts";
import { Lacking, Unsupported } from "../core/target.ts";
import { EndedAtStart, LACKS_A_SETTING } from "./launch.ts";
import { LaunchedServer, type Launcher } from "./launched-server.ts";

/** Gives servers their settings: at the start where they take them there, and otherwise by CONFIG SET. */
export class StartSettings {
  readonly #launcher: Launcher;
  readonly #lacks: readonly Lack[];
  readonly #answers = new Map<string, Promise<boolean>>();
  readonly #refused = new Set<string>();
  /** The first refusal that did not come with the agreed exit code, and so may be a crash. */
  oddRefusal: string | undefined;

  constructor(launcher: Launcher, lacks: readonly Lack[]) {
    this.#launcher = { ...launcher, startWith: (settings) => this.start(settings) };
    this.#lacks = lacks;
  }

  /** The names of those that keep a server from starting. One start is enough where there is none. */
  async refusedAmong(settings: Settings): Promise<string[]> {
    if (await this.startsWith(settings)) return [];
    const names: string[] = [];
    for (const [name, value] of Object.entries(settings)) {
      if (await this.startsWith({ [name]: value })) continue;
      names.push(name);
      this.#refused.add(`${name} ${value}`);
    }
    return names;
  }

  async start(settings: Settings = {}): Promise<LaunchedServer> {
    const isLate = ([name, value]: [string, unknown]): boolean =>
      this.#launcher.takesNoSettings === true || this.#refused.has(`${name} ${value}`);
    const late = Object.entries(settings).filter(isLate);
    const early = Object.fromEntries(Object.entries(settings).filter((setting) => !isLate(setting)));
    const unsettable = late.find(([name]) => lackForSetting(this.#lacks, name));
    if (unsettable) throw this.#lackOf(unsettable[0]);

    let server: LaunchedServer;
    try {
      server = await LaunchedServer.start(this.#launcher, early);
    } catch (error) {
      if (!(error instanceof EndedAtStart) || Object.keys(early).length === 0) throw error;
      // A server that does not start without them either has not refused them.
      await (await LaunchedServer.start(this.#launcher)).stop();
      if ((await this.refusedAmong(early)).length > 0) return this.start(settings);
      throw error;
    }
    try {
      for (const [name, value] of late) if (!(await server.setLate(name, value))) throw this.#lackOf(name);
      for (const [name, value] of this.#launcher.ignoresSettings ? Object.entries(early) : [])
        if (!lackForSetting(this.#lacks, name)) await server.call("CONFIG", "SET", name, value);
    } catch (error) {
      await server.stop();
      throw error;
    }
    return server;
  }

  /** A release of Redis without a setting differs from one with it. Another server has said that it is not to be asked. */
  #lackOf(name: string): Error {
    return this.#launcher.isGuarded
      ? new Lacking(`the setting ${name}`)
      : new Unsupported(lackText(`start ${name}`));
  }

  startsWith(settings: Settings): Promise<boolean> {
    const question = JSON.stringify(settings);
    const answer =
      this.#answers.get(question) ??
      LaunchedServer.start(this.#launcher, settings).then(
        (server) => server.stop().then(() => true),
        (error: unknown) => {
          if (!(error instanceof EndedAtStart)) throw error;
          const [name, ...others] = Object.keys(settings);
          if (error.code !== LACKS_A_SETTING && others.length === 0)
            this.oddRefusal ??= `with --${name}, ${error.message}`;
          return false;
        },
      );
    this.#answers.set(question, answer);
    return answer;
  }
}
