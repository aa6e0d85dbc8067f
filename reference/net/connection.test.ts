import { once } from "node:events";
import { connect } from "node:net";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { expect, onTestFinished, test, vi } from "vitest";
import { Engine } from "../index.ts";

const MB = 2 ** 20;
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

async function serve(options) {
  const engine = new Engine(options);
  const { port, close } = await engine.listen();
  onTestFinished(close);
  return { engine, port };
}

async function open(port) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return socket;
}

/** All that the server sends before it closes the connection. */
async function converse(port, input) {
  const socket = await open(port);
  socket.write(input, "latin1");
  return Buffer.concat(await socket.toArray()).toString("latin1");
}

test.each(["6.2", "7.4"])(
  "ioredis and node-redis work on their default settings with %s",
  async (profile) => {
    const { port } = await serve({ profile });
    const ioredis = new Redis(port, "127.0.0.1");
    const nodeRedis = await createClient({ socket: { host: "127.0.0.1", port } }).connect();
    await ioredis.hset("hash", "field", "value");
    expect({ ...(await nodeRedis.hGetAll("hash")) }).toEqual({ field: "value" });
    await nodeRedis.set("large", "x".repeat(MB), { EX: 60 });
    expect(await ioredis.multi().strlen("large").ttl("large").exec()).toEqual([
      [null, MB],
      [null, 60],
    ]);
    await Promise.all([ioredis.quit(), nodeRedis.close()]);
  },
);

test("HELLO 3 changes how replies are encoded, until RESET", async () => {
  const { port } = await serve();
  const output = await converse(port, "HELLO 3\nGET a\nCONFIG GET hz\nRESET\nGET a\nQUIT\nPING\n");
  expect(output).toMatch(/^%7\r\n/);
  expect(output.slice(output.indexOf("_\r\n"))).toBe(
    "_\r\n%1\r\n$2\r\nhz\r\n$2\r\n10\r\n+RESET\r\n$-1\r\n+OK\r\n",
  );
});

test.each(["POST", "PUT"])("the body of an HTTP %s is not run", async (method) => {
  const { engine, port } = await serve();
  const output = await converse(port, `${method} / HTTP/1.1\r\nHost: localhost\r\n\r\nSET a 1\r\nQUIT\r\n`);
  expect([output.includes("+OK"), engine.call("EXISTS", "a")]).toEqual([false, 0]);
});

test("a password is asked for, and large requests are refused before it", async () => {
  const { port } = await serve({ settings: { requirepass: "secret" } });
  expect(await converse(port, "PING\nAUTH wrong\nAUTH secret\nPING\nQUIT\n")).toMatch(
    /^-NOAUTH .*\r\n-WRONGPASS .*\r\n\+OK\r\n\+PONG\r\n\+OK\r\n$/,
  );
  expect(await converse(port, "*11\r\n")).toBe("-ERR Protocol error: unauthenticated multibulk length\r\n");
});

test.each([
  ["*3000000000\r\n", "invalid multibulk length"],
  [`*1\r\n$${512 * MB + 1}\r\n`, "invalid bulk length"],
  ["*1\r\n\r\n", "expected '$', got ' '"],
])("%j gets a protocol error and closes only that connection", async (input, reason) => {
  const { port } = await serve();
  const bystander = await open(port);
  expect(await converse(port, `PING\r\n${input}PING\r\n`)).toBe(
    `+PONG\r\n-ERR Protocol error: ${reason}\r\n`,
  );
  bystander.write("PING\r\n");
  expect(String(await once(bystander, "data"))).toBe("+PONG\r\n");
});

test("the requests of a client that does not read wait until it does", async () => {
  const { engine, port } = await serve();
  engine.call("SET", "large", "x".repeat(MB));
  const socket = await open(port);
  socket.write(`${"GET large\r\n".repeat(400)}QUIT\r\n`);
  await until(() => expect(engine.server.stats.counts.keyspaceHits).toBeGreaterThan(0));
  expect(engine.server.stats.counts.keyspaceHits).toBeLessThan(300);
  let received = 0;
  for await (const chunk of socket) received += chunk.length;
  expect(received).toBe(400 * (MB + `$${MB}\r\n\r\n`.length) + "+OK\r\n".length);
});

test("a client may write a whole pipeline of large values before it reads", async () => {
  const socket = await open((await serve()).port);
  const value = "x".repeat(10_000);
  const pair = `*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$10000\r\n${value}\r\nGET k\r\n`;
  await new Promise((resolve) => socket.write(`${pair.repeat(10_000)}QUIT\r\n`, resolve));
  let received = 0;
  for await (const chunk of socket) received += chunk.length;
  expect(received).toBe(10_000 * `+OK\r\n$10000\r\n${value}\r\n`.length + "+OK\r\n".length);
});

test("a subscriber that does not read is dropped", async () => {
  const { engine, port } = await serve();
  (await open(port)).write("SUBSCRIBE channel\r\n");
  await until(() => expect(engine.call("PUBLISH", "channel", "")).toBe(1));
  const message = Buffer.alloc(MB);
  let delivered = 0;
  while (delivered < 200 && engine.call("PUBLISH", "channel", message) === 1) delivered++;
  expect(delivered).toBeLessThan(100);
});

test("a request that outgrows the query buffer closes the connection", async () => {
  const { engine, port } = await serve({ settings: { "client-query-buffer-limit": "1mb" } });
  const socket = (await open(port)).resume();
  socket.write(`*2\r\n$4\r\nECHO\r\n$${4 * MB}\r\n${"x".repeat(2 * MB)}`);
  await new Promise((resolve) => socket.on("close", resolve));
  expect(engine.call("PING")).toBe("PONG");
});

test("CLIENT LIST shows a blocked client, and CLIENT KILL ends its wait", async () => {
  const { engine, port } = await serve();
  const output = converse(port, "CLIENT SETNAME waiter\r\nBLPOP list 0\r\n");
  await until(() => expect(engine.call("CLIENT", "LIST")).toMatch(/name=waiter .*flags=b .*cmd=blpop/));
  expect(engine.call("CLIENT", "KILL", "TYPE", "normal")).toBe(1);
  engine.call("RPUSH", "list", "item");
  expect([await output, engine.call("LLEN", "list")]).toEqual(["+OK\r\n", 1]);
});

test("CLIENT LIST counts a client's subscriptions, watches, queued commands and idle seconds", async () => {
  const { engine, port } = await serve({ profile: "7.4" });
  (await open(port)).write("SUBSCRIBE a b\r\nPSUBSCRIBE c\r\n");
  (await open(port)).write("WATCH k\r\nMULTI\r\nGET k\r\nGET k\r\n");
  await until(() => expect(engine.call("CLIENT", "LIST")).toMatch(/^(?=.*psub=1)(?=.*multi=2 watch=1)/s));
  engine.call("SET", "k", 1);
  engine.advance(3500);
  expect(engine.call("CLIENT", "LIST")).toMatch("idle=3 flags=P db=0 sub=2 psub=1 ssub=0 multi=-1 watch=0 ");
  expect(engine.call("CLIENT", "LIST")).toMatch("idle=3 flags=xd db=0 sub=0 psub=0 ssub=0 multi=2 watch=0 ");
  expect(engine.call("CLIENT", "INFO")).toMatch(/ age=3 idle=0 .* argv-mem=\d+ .* tot-mem=\d+ /);
});

test("replies that wait for a slow reader are not overwritten by later ones", async () => {
  const { engine, port } = await serve();
  const socket = (await open(port)).setNoDelay().pause();
  engine.call("SET", "large", "x".repeat(20 * MB));
  for (const [index, request] of ["GET large", "ECHO first", "ECHO other"].entries()) {
    socket.write(`${request}\r\nINCR served\r\n`);
    await until(() => expect(engine.call("GET", "served")).toBe(`${index + 1}`));
  }
  socket.write("QUIT\r\n");
  const output = Buffer.concat(await socket.toArray()).toString("latin1", 20 * MB);
  expect(output).toMatch(/x\r\n:1\r\n\$5\r\nfirst\r\n:2\r\n\$5\r\nother\r\n:3\r\n\+OK\r\n$/);
});
