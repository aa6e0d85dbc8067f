/** Thrown by a command to send an error reply. The message starts with its code, such as ERR. */
export class ReplyError extends Error {
  override readonly name = "ReplyError";
}

export const SYNTAX_ERROR = "ERR syntax error";
export const NOT_AN_INTEGER = "ERR value is not an integer or out of range";
export const WRONG_TYPE = "WRONGTYPE Operation against a key holding the wrong kind of value";
export const NO_SUCH_KEY = "ERR no such key";
export const NO_SUCH_DATABASE = "ERR DB index is out of range";
export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";
export const READ_ONLY = "READONLY You can't write against a read only replica.";

export function wrongArity(command: string): string {
  return `ERR wrong number of arguments for '${command}' command`;
}

/** Redis puts a client's word into an error as a C string. */
export const upToZeroByte = (word: string): string => word.split("\0", 1)[0]!;
