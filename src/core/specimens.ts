/** What DUMP gives for the string "item765" on Redis 6.2, which every later release reads. All its bytes are ASCII. */
export const DUMPED_STRING = "\0\x07item765\t\0Mp\x12'i)1\v";

/** A script that runs its arguments as a command. It has no spaces, so it can stand in a line of words. */
export const RUN_ARGUMENTS = "return(redis.call(unpack(ARGV)))";
