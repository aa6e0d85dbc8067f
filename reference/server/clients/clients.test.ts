import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../../index.ts";

/** A raw connection. Replies are written with a space for each line end. */
async function clientOf(engine: Engine) {
  const listener = await engine.listen();
  const socket = connect(listener.port, "127.0.0.1");
  onTestFinished(async () => {
    socket.destroy();
    await listener.close();
  });
  await once(socket, "connect");
  socket.on("error", () => socket.destroy());
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk.toString().replaceAll("\r\n", " ");
  });
  const until = (check: () => void) => vi.waitFor(check, { interval: 1, timeout: 20_000 });
  const blocked = () => [...engine.server.clients.connected].filter(({ wish }) => wish).length;
  return {
    send: (...lines: string[]) => socket.write(lines.map((line) => `${line}\r\n`).join("")),
    async block(...lines: string[]) {
      const before = blocked();
      this.send(...lines);
      await until(() => expect(blocked()).toBe(before + 1));
    },
    async hears(ending: string) {
      await until(() => expect(received.slice(-ending.length - 1)).toBe(`${ending} `));
      received = "";
    },
    closed: () => until(() => expect(engine.server.clients.connected.size).toBe(0)),
    async leave() {
      const before = engine.server.clients.connected.size;
      socket.destroy();
      await until(() => expect(engine.server.clients.connected.size).toBe(before - 1));
    },
  };
}

describe("a blocking pop", () => {
  test("serves clients in the order they came, then goes on with their other requests", async () => {
    const engine = new Engine();
    const [first, second] = [await clientOf(engine), await clientOf(engine)];
    await first.block("BLPOP q 0", "PING");
    await second.block("BLPOP other q 0");
    expect(engine.call("RPUSH", "q", "a", "b", "c")).toBe(3);
    await first.hears("*2 $1 q $1 a +PONG");
    await second.hears("*2 $1 q $1 b");
    expect(engine.call("LRANGE", "q", 0, -1)).toEqual(["c"]);
  });

  test("times out on the virtual clock", async () => {
    const engine = new Engine();
    const client = await clientOf(engine);
    await client.block("BZPOPMIN z 60");
    engine.advance(59_000);
    expect(engine.call("INFO", "clients")).toContain("blocked_clients:1");
    engine.advance(1000);
    await client.hears("*-1");
  });

  test("is not woken by a list that is gone again when the transaction ends, or by another type", async () => {
    const engine = new Engine();
    const client = await clientOf(engine);
    await client.block("BLPOP q 0");
    for (const line of ["MULTI", "RPUSH q a", "PEXPIRE q 0", "EXEC", "SET q text", "DEL q", "RPUSH q b"]) {
      engine.call(...line.split(" "));
    }
    await client.hears("*2 $1 q $1 b");
  });

  test("passes an element down a chain of BLMOVEs", async () => {
    const engine = new Engine();
    const [mover, taker] = [await clientOf(engine), await clientOf(engine)];
    await taker.block("BRPOP b 0");
    await mover.block("BLMOVE a b LEFT LEFT 0");
    engine.call("LPUSH", "a", "x");
    await taker.hears("*2 $1 b $1 x");
    expect(engine.call("DBSIZE")).toBe(0);
  });

  test("is woken by SWAPDB", async () => {
    const engine = new Engine();
    const client = await clientOf(engine);
    engine.call("RPUSH", "q", "a");
    await client.block("SELECT 1", "BLPOP q 0");
    engine.call("SWAPDB", 0, 1);
    await client.hears("*2 $1 q $1 a");
  });

  test("takes nothing for a client that has left", async () => {
    const engine = new Engine();
    const client = await clientOf(engine);
    await client.block("BLPOP q 0");
    await client.leave();
    engine.call("RPUSH", "q", "a");
    expect(engine.call("LLEN", "q")).toBe(1);
  });

  test("answers at once in a synchronous call", () => {
    expect(new Engine().call("BLPOP", "q", 0)).toBeNull();
  });
});

describe("a subscriber", () => {
  test("hears of a key that the periodic cycle expires", async () => {
    const engine = new Engine({ settings: { "notify-keyspace-events": "Kx" } });
    const client = await clientOf(engine);
    client.send("SUBSCRIBE __keyspace@0__:k");
    await client.hears(":1");
    engine.call("SET", "k", "v", "EX", 1);
    engine.advance(1200);
    await client.hears("*3 $7 message $16 __keyspace@0__:k $7 expired");
  });

  test("may send only a few commands in RESP2, until it has unsubscribed", async () => {
    const client = await clientOf(new Engine());
    client.send("PSUBSCRIBE a*", "GET k");
    await client.hears("PING / QUIT / RESET are allowed in this context");
    client.send("PUNSUBSCRIBE", "GET k");
    await client.hears("*3 $12 punsubscribe $2 a* :0 $-1");
  });

  test("gets an event that its own command causes after the reply, not inside it", async () => {
    const engine = new Engine({ settings: { "notify-keyspace-events": "Ex" } });
    const client = await clientOf(engine);
    engine.call("SET", "k", "v", "PXAT", 1);
    client.send("HELLO 3", "SUBSCRIBE __keyevent@0__:expired", "MGET a k b");
    await client.hears("*3 _ _ _ >3 $7 message $22 __keyevent@0__:expired $1 k");
  });

  test("is forgotten when it leaves", async () => {
    const engine = new Engine();
    const client = await clientOf(engine);
    client.send("SUBSCRIBE news", "PSUBSCRIBE n*");
    await client.hears(":2");
    expect(engine.call("PUBLISH", "news", "x")).toBe(2);
    await client.leave();
    expect(engine.call("PUBLISH", "news", "x")).toBe(0);
  });
});

test("a transaction that outgrows the query buffer closes its connection", async () => {
  const engine = new Engine({ settings: { "client-query-buffer-limit": "1mb" } });
  const client = await clientOf(engine);
  client.send("MULTI");
  await client.hears("+OK");
  client.send(...Array.from({ length: 40 }, () => `SET k ${"v".repeat(30_000)}`), "EXEC");
  await client.closed();
  expect(engine.call("DBSIZE")).toBe(0);
});

test.each([
  ["HGETALL h", "%1 $1 f $1 v"],
  ["SMEMBERS s", "~1 $1 m"],
  ["ZSCORE z m", ",1.5"],
  ["ZRANGE z 0 -1 WITHSCORES", "*1 *2 $1 m ,1.5"],
  ["ZPOPMIN z", "*2 $1 m ,1.5"],
  ["HRANDFIELD h -1 WITHVALUES", "*1 *2 $1 f $1 v"],
])("%s has its own shape in RESP3", async (line, reply) => {
  const client = await clientOf(new Engine());
  client.send("HELLO 3", "HSET h f v", "SADD s m", "ZADD z 1.5 m", line);
  await client.hears(`:1 ${reply}`);
});

describe("CLIENT PAUSE", () => {
  test("holds writes and scripts until its time is up, and lets reads through", async () => {
    const engine = new Engine();
    const [writer, reader] = [await clientOf(engine), await clientOf(engine)];
    engine.call("CLIENT", "PAUSE", 1000, "WRITE");
    writer.send("PING", "INCR n", 'EVAL "return 7" 0');
    await writer.hears("+PONG");
    reader.send("GET n");
    await reader.hears("$-1");
    expect(() => engine.call("INCR", "n")).toThrow(/clients are paused/);
    engine.advance(1001);
    await writer.hears(":1 :7");
  });
});

describe("CLIENT TRACKING", () => {
  test("tells of an eviction before the reply, and of the client's own write after it", async () => {
    const engine = new Engine({ settings: { "maxmemory-policy": "allkeys-random" } });
    const client = await clientOf(engine);
    client.send("HELLO 3", "CLIENT TRACKING ON", "GET k", "SET k v", "GET k");
    await client.hears("_ +OK >2 $10 invalidate *1 $1 k $1 v");
    client.send("CONFIG SET maxmemory 1", "DBSIZE");
    await client.hears("+OK >2 $10 invalidate *1 $1 k :0");
  });

  // https://github.com/redis/redis/issues/7249
  test("tells of the keys that a full table forgets", async () => {
    const engine = new Engine({ settings: { "tracking-table-max-keys": 2 } });
    const client = await clientOf(engine);
    client.send("HELLO 3", "CLIENT TRACKING ON", "MGET a b c d");
    await client.hears("*4 _ _ _ _ >2 $10 invalidate *1 $1 a >2 $10 invalidate *1 $1 b");
    expect(engine.call("INFO", "stats")).toContain("tracking_total_keys:2\r\n");
  });
});

describe("KEYFALL ADVANCE", () => {
  test("moves the clock between two requests of a pipeline, and ends another client's wait", async () => {
    const engine = new Engine({ startMs: 0 });
    const [driver, waiter] = [await clientOf(engine), await clientOf(engine)];
    await waiter.block("XREAD BLOCK 5000 STREAMS s $");
    driver.send("HELLO 3", "CLIENT TRACKING ON", "SET k v EX 60", "GET k", "KEYFALL ADVANCE 61000", "GET k");
    await driver.hears("$1 v >2 $10 invalidate *1 $1 k :61000 _");
    await waiter.hears("*-1");
  });

  test("is refused on the real clock", () => {
    expect(() => new Engine({ clock: "real" }).call("KEYFALL", "ADVANCE", 1)).toThrow(/--clock virtual/);
  });
});

test("shard channels are apart from channels and patterns", async () => {
  const engine = new Engine();
  const client = await clientOf(engine);
  client.send("PSUBSCRIBE a*", "SSUBSCRIBE a");
  await client.hears("$10 ssubscribe $1 a :1");
  expect([engine.call("PUBLISH", "a", "x"), engine.call("SPUBLISH", "a", "y")]).toEqual([1, 1]);
  await client.hears("$1 x *3 $8 smessage $1 a $1 y");
  expect([engine.call("PUBSUB", "CHANNELS"), engine.call("PUBSUB", "SHARDCHANNELS")]).toEqual([[], ["a"]]);
  client.send("PUNSUBSCRIBE", "PING");
  await client.hears(":0 *2 $4 pong $0 ");
  await client.leave();
  expect(engine.call("PUBSUB", "SHARDNUMSUB", "a")).toEqual(["a", 0]);
});

describe("a monitor", () => {
  const line = (words: string, source = "127.0.0.1:0"): string => `+1.500000 [0 ${source}] ${words}`;

  async function monitored() {
    const engine = new Engine({ startMs: 1500 });
    const monitor = await clientOf(engine);
    monitor.send("MONITOR");
    await monitor.hears("+OK");
    return { engine, monitor };
  }

  test("sees commands in the order they ran, without passwords or administration", async () => {
    const { engine, monitor } = await monitored();
    engine.call("MULTI");
    engine.call("SET", 'a"\n', "é");
    engine.call("CONFIG", "GET", "hz");
    engine.call("EVAL", "redis.call('ping')", 0);
    engine.call("EXEC");
    engine.call("AUTH", "default", "secret");
    engine.call("MIGRATE", "127.0.0.1", 0, "", 0, 1, "AUTH", "secret", "KEYS", "auth", "k");
    const lines = [
      line('"MULTI"'),
      line(String.raw`"SET" "a\"\n" "\xc3\xa9"`),
      line(`"EVAL" "redis.call('ping')" "0"`),
      line('"ping"', "lua"),
      line('"EXEC"'),
      line('"AUTH" "(redacted)" "(redacted)"'),
      line('"MIGRATE" "127.0.0.1" "0" "" "0" "1" "AUTH" "(redacted)" "KEYS" "auth" "k"'),
    ];
    await monitor.hears(lines.join(" "));
  });

  test("sees a blocking pop only when it is sent", async () => {
    const { engine, monitor } = await monitored();
    await (await clientOf(engine)).block("BLPOP l 0");
    engine.call("RPUSH", "l", "a");
    engine.call("PING");
    await monitor.hears(`"BLPOP" "l" "0" ${line('"RPUSH" "l" "a"')} ${line('"PING"')}`);
  });

  test("cannot use keys until RESET, which ends the lines", async () => {
    const { monitor } = await monitored();
    monitor.send("GET k", "RESET", "GET k");
    await monitor.hears("-ERR Replica can't interact with the keyspace +RESET $-1");
  });
});
