import { bytesOf } from "../../../core/transcript-text.ts";
import { type Reproduction, replay, type Stage } from "./replay.ts";
import { isSend, type Move } from "./tape.ts";

const MOST_REPLAYS = 60;
const MOST_MS = 40_000;

/** Most often only the deadly call's own keys matter. Its numbers and options match too much to go by. */
function aboutSameKeys(moves: readonly Move[], last: readonly Move[]): Move[] {
  const namesIn = (move: Move): string[] =>
    isSend(move)
      ? move.command
          .slice(1)
          .map(bytesOf)
          .filter((word) => /:|^key/.test(word))
      : [];
  const keys = new Set(last.flatMap(namesIn));
  return moves.filter((move) => !isSend(move) || namesIn(move).some((name) => keys.has(name)));
}

/** Leaves out ever shorter runs of moves, but never the last `fixed`. Its effort is bounded, so a result may be longer than it must be. */
export async function shortest(stage: Stage, found: Reproduction, fixed: number): Promise<Reproduction> {
  const last = found.moves.slice(-fixed);
  const giveUpAt = performance.now() + MOST_MS;
  let [best, moves, replays] = [found, found.moves.slice(0, -fixed), 0];
  const mayGoOn = (): boolean => replays < MOST_REPLAYS && performance.now() < giveUpAt;

  async function suffice(fewer: Move[]): Promise<boolean> {
    if (fewer.length >= moves.length || !mayGoOn()) return false;
    replays++;
    const result = await replay(stage, [...fewer, ...last], "hasty");
    if (result?.kind !== found.kind || result.moves.length < fewer.length + last.length) return false;
    [best, moves] = [result, fewer];
    return true;
  }

  if (!(await suffice([]))) await suffice(aboutSameKeys(moves, last));
  for (let length = Math.ceil(moves.length / 2); length > 0 && mayGoOn(); ) {
    for (let start = 0; start < moves.length && mayGoOn(); )
      if (!(await suffice(moves.toSpliced(start, length)))) start += length;
    length = length > 1 ? Math.ceil(Math.min(length, moves.length) / 2) : 0;
  }
  return best;
}
