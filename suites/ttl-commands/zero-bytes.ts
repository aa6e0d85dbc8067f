import { scenario } from "../../src/core/index.ts";
import { BRIEF_MS, outliveBriefKeys } from "./inspect.ts";
import { play } from "./reported/script.ts";

export default scenario({
  id: "ttl-commands/zero-bytes",
  about:
    "Keys that differ only after a zero byte have deadlines of their own, and values keep their zero bytes.",
  async run(redis) {
    await play(redis, [
      ...["SET k\\0a a\\0b EX 36000", `SET k\\0b \\0 PX ${BRIEF_MS}`, "SET k \\0\\0", "SETRANGE k\\0a 5 c"],
      ...["TTL k\\0a", "TTL k", "EXPIRE k 600\\0"],
    ]);
    await outliveBriefKeys(redis);
    await play(redis, ["MGET k k\\0a k\\0b", "RENAME k\\0a k\\0b", "GET k\\0b", "TTL k\\0b"]);
  },
});
