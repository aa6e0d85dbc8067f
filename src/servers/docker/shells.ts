import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { join as commandLine } from "shlex";
import { getContainerRuntimeClient } from "testcontainers";

/** A shell in a container, which runs one script after another. */
class Shell {
  isOpen = true;
  readonly #input: NodeJS.WritableStream;
  readonly #endMark = randomUUID();
  #output = "";
  #finish: ((output: string) => void) | undefined;

  private constructor(input: NodeJS.WritableStream) {
    this.#input = input;
  }

  static async open(containerId: string): Promise<Shell> {
    const { container } = await getContainerRuntimeClient();
    const streams = { AttachStdin: true, AttachStdout: true, AttachStderr: true };
    const exec = await container.getById(containerId).exec({ Cmd: ["sh"], ...streams });
    const stream = await exec.start({ hijack: true, stdin: true });
    const shell = new Shell(stream);
    const output = new PassThrough({ encoding: "utf8" }).on("data", (text: string) => shell.#take(text));
    container.dockerode.modem.demuxStream(stream, output, new PassThrough().resume());
    for (const event of ["end", "error", "close"]) stream.on(event, () => shell.#lose());
    return shell;
  }

  run(script: string, args: readonly string[]): Promise<string> {
    // `cat` ends with the last of the script's descendants, so none can write into the next script's output.
    const line = `${commandLine(["sh", "-c", script, "sh", ...args])} </dev/null 2>&1 | cat`;
    this.#input.write(`${line}; echo ${this.#endMark}\n`);
    return new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  #take(text: string): void {
    const end = `${this.#endMark}\n`;
    this.#output += text;
    if (!this.#output.endsWith(end)) return;
    this.#finish?.(this.#output.slice(0, -end.length));
    this.#output = "";
  }

  #lose(): void {
    this.isOpen = false;
    this.#finish?.(this.#output);
  }
}

/** Runs a script with its arguments, and gives what it printed. */
type RunScript = (script: string, ...args: string[]) => Promise<string>;

/** Shells are kept for the next script, because Docker takes longer to start one than most trials take. */
export function shellsIn(containerId: string): RunScript {
  let free: Shell[] = [];
  return async (script, ...args) => {
    free = free.filter(({ isOpen }) => isOpen);
    const shell = free.pop() ?? (await Shell.open(containerId));
    const output = await shell.run(script, args);
    free.push(shell);
    return output;
  };
}
