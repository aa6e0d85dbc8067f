/** Prints the log in order: one file up to Redis 6.2, a base and its increments from 7.0. */
export const PRINT_LOG =
  "cat appendonly.aof appendonlydir/*.base.aof appendonlydir/*.incr.aof 2>/dev/null || :";

/** The commands in a log, without the SELECTs that the server adds. */
export function commandsInLog(log: string): string[][] {
  const bytes = Buffer.from(log);
  let at = 0;
  const readCount = (): number => {
    const end = bytes.indexOf("\r\n", at);
    const count = end < 0 ? Number.NaN : Number(bytes.toString("latin1", at + 1, end));
    if (!Number.isInteger(count)) throw new Error(`the append-only log is not RESP at byte ${at}`);
    at = end + 2;
    return count;
  };
  const readWord = (): string => {
    const length = readCount();
    at += length + 2;
    return bytes.toString("latin1", at - length - 2, at - 2);
  };

  const commands: string[][] = [];
  while (at < bytes.length) {
    const [name = "", ...args] = Array.from({ length: readCount() }, readWord);
    commands.push([name.toUpperCase(), ...args]);
  }
  return commands.filter(([name]) => name !== "SELECT");
}
