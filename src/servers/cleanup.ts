import { messageOf, TargetDown } from "../core/exit.ts";

type Cleanup = () => Promise<void> | void;

const pending = new Set<Cleanup>();
let isClosing = false;

/** Registers work that has to happen however the run ends. The result does it early; it runs only once. */
export function onCleanup(work: Cleanup): () => Promise<void> {
  let done: Promise<void> | undefined;
  const once = (): Promise<void> => {
    done ??= (async () => work())().finally(() => pending.delete(once));
    return done;
  };
  pending.add(once);
  return once;
}

/** Keeps new servers from starting behind the back of `closeTargets`. */
export function assertOpen(): void {
  if (isClosing) throw new TargetDown("the run is ending");
}

/** Stops every server and container and puts settings back, newest first. Returns what went wrong. */
export async function closeTargets({ forGood = false } = {}): Promise<string[]> {
  const failures: string[] = [];
  isClosing = true;
  for (let last = [...pending].pop(); last; last = [...pending].pop()) {
    try {
      await last();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  isClosing = forGood;
  return failures;
}
