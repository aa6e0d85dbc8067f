import seedrandom from "seedrandom";
import type { Command } from "../../core/session.ts";
import type { Connection } from "../../core/target.ts";
import { realClock } from "../../servers/deadline.ts";

/** A visit's read, and what the application sends if that finds nothing. */
interface Visit {
  readonly command: Command;
  readonly onMiss?: readonly Command[];
}

const COUNTS = {
  pages: 12_000,
  products: 12_000,
  searches: 2000,
  sessions: 4000,
  visitors: 4000,
  players: 2000,
};
const LIMITER =
  "local n = redis.call('INCR', KEYS[1]) if n == 1 then redis.call('EXPIRE', KEYS[1], 10) end return n";
const [ROUND_MS, PIPELINE] = [10, 50];

const text = (length: number): string => "v".repeat(length);

/** A page draws its TTL anew each time, and every other key has its own. */
const page = (id: number, draw = (id * 0.618) % 1): Command[] => [
  ["SET", `page:${id}`, text(200 + ((id * 37) % 1400)), "EX", 30 + Math.floor(600 * draw)],
];
const product = (id: number): Command[] => [
  ["HSET", `product:${id}`, "name", text(20), "price", id, "about", text(30 + ((id * 13) % 200))],
  ["EXPIRE", `product:${id}`, 600 + (id % 3000)],
];
const search = (id: number): Command[] => [
  [
    "ZADD",
    `search:${id}`,
    ...Array.from({ length: 10 + (id % 40) }, (_, rank) => [rank, `product:${rank * id}`]).flat(),
  ],
  ["EXPIRE", `search:${id}`, 20 + (id % 100)],
];
const session = (id: number): Command[] => [["SET", `session:${id}`, text(300), "EX", 1200 + (id % 600)]];

export async function sendAll(connection: Connection, commands: readonly Command[]): Promise<void> {
  for (let first = 0; first < commands.length; first += PIPELINE)
    await connection.pipeline(commands.slice(first, first + PIPELINE));
}

/** Fills a server as a shop's would be, with a leaderboard that has no TTL and a batch of reports on one deadline. */
export async function stockShop(
  connection: Connection,
  batch: { readonly keys: number; readonly atMs: number },
): Promise<void> {
  // Every tenth is missing, so that the application is seen to refill each kind.
  const most = (count: number, make: (id: number) => Command[]): Command[] =>
    Array.from({ length: count }, (_, id) => (id % 10 === 9 ? [] : make(id))).flat();
  await sendAll(connection, [
    ...most(COUNTS.pages, page),
    ...most(COUNTS.products, product),
    ...most(COUNTS.searches, search),
    ...most(COUNTS.sessions, session),
    ...Array.from(
      { length: COUNTS.players },
      (_, id): Command => ["ZADD", "leaderboard", id, `player:${id}`],
    ),
    ...Array.from(
      { length: batch.keys },
      (_, id): Command => ["SET", `report:${id}`, text(100), "PXAT", batch.atMs],
    ),
  ]);
}

function visitOf(random: () => number): Visit {
  const popular = (count: number): number => Math.floor(count * random() ** 3);
  const cached = (count: number, read: (id: number) => Command, fill: (id: number) => Command[]): Visit => {
    const id = popular(count);
    return { command: read(id), onMiss: fill(id) };
  };
  const kind = random();
  if (kind < 0.3)
    return cached(
      COUNTS.pages,
      (id) => ["GET", `page:${id}`],
      (id) => page(id, random()),
    );
  if (kind < 0.55) return cached(COUNTS.products, (id) => ["HGETALL", `product:${id}`], product);
  if (kind < 0.65) return cached(COUNTS.searches, (id) => ["ZRANGE", `search:${id}`, 0, 4], search);
  if (kind < 0.75)
    return cached(COUNTS.sessions, (id) => ["GETEX", `session:${id}`, "EX", 1200 + (id % 600)], session);
  if (kind < 0.95) return { command: ["EVAL", LIMITER, 1, `limit:${popular(COUNTS.visitors)}`] };
  if (kind < 0.97) return { command: ["DEL", `product:${popular(COUNTS.products)}`] };
  if (kind < 0.995) return { command: ["ZINCRBY", "leaderboard", 1, `player:${popular(COUNTS.players)}`] };
  return { command: ["ZREVRANGE", "leaderboard", 0, 9] };
}

/** The shop's application. The seed decides its visits, and the server's replies what it writes. */
export async function runShop(
  connection: Connection,
  seed: number,
  seconds: number,
  visitsASecond: number,
): Promise<void> {
  const random = seedrandom(`${seed}`);
  const startMs = realClock.clock();
  for (let dueMs = 0; dueMs < 1000 * seconds; dueMs += ROUND_MS) {
    await realClock.wait(startMs + dueMs - realClock.clock());
    const visits = Array.from({ length: (visitsASecond * ROUND_MS) / 1000 }, () => visitOf(random));
    const replies = await connection.pipeline(visits.map(({ command }) => command));
    const isMiss = (index: number): boolean => replies[index] === null || `${replies[index]}` === "";
    await sendAll(
      connection,
      visits.flatMap(({ onMiss = [] }, index) => (isMiss(index) ? onMiss : [])),
    );
  }
}
