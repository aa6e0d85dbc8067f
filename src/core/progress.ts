import { SingleBar } from "cli-progress";
import { printable } from "./text.ts";

export interface Progress {
  begin(label: string, total: number): void;
  step(what: string): void;
}

const LOG_EVERY_MS = 20_000;

/** A bar on a terminal; a line now and then in a log. */
export function progressBar(): Progress & {
  set(done: number, total: number, what: string): void;
  end(): void;
} {
  const bar = new SingleBar({
    format: "{label} [{bar}] {value}/{total} {what}",
    barsize: 20,
    fps: 4,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
    linewrap: true,
  });
  return {
    begin(label, total) {
      bar.stop();
      bar.start(total, 0, { label: printable(label), what: "" });
    },
    step: (what) => bar.increment({ what: printable(what) }),
    set(done, total, what) {
      bar.setTotal(total);
      bar.update(done, { what: printable(what) });
    },
    end: () => bar.stop(),
  };
}
