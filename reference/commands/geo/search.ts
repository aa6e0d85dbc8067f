import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { formatFixed } from "../../base/numbers.ts";
import type { GeoProfile } from "../../profiles/profile.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { type Scored, SortedSetValue } from "../../values/sorted-set.ts";
import { holding } from "../held.ts";
import { doubleAt, indexesFrom, int32At } from "../parsing.ts";
import { storeMembers } from "../sorted-sets/replies.ts";
import { type Area, box, circle, polygon, rangesFor } from "./areas.ts";
import { distance, type Point, pointOf } from "./grid.ts";
import { pointAt, replyPoint, unitAt } from "./members.ts";

const DETAILS = ["withdist", "withhash", "withcoord"] as const;

/** One search, which its arguments fill in. Without the key there is no area, only the arguments' errors. */
class Search {
  origin: "frommember" | "fromlonlat" | undefined;
  centre: Point = [0, 0];
  shape: "byradius" | "bybox" | "bypolygon" | undefined;
  areaAround: ((centre: Point) => Area) | undefined;
  /** In metres. */
  unit = 1;
  readonly details = new Set<string>();
  order: "asc" | "desc" | undefined;
  count = Infinity;
  takesAny = false;
  /** Where the arguments name the key for the result, or 0. */
  storeAt = 0;
  storesDistance = false;

  constructor(
    private readonly client: Client,
    private readonly set: SortedSetValue | undefined,
  ) {}

  /** Like the other readers, it returns the index of the last argument that it took. */
  readOrigin(origin: Search["origin"], index: number): number {
    const { args, cache } = this.client;
    this.origin = origin;
    if (origin === "fromlonlat") {
      this.centre = pointAt(this.client, index);
      return index + 1;
    }
    const score = this.set ? this.set.score(args.text(index)) : 0;
    if (score === undefined) throw new ReplyError(cache.profile.geo.unknownMember(args.text(index)));
    this.centre = pointOf(score);
    return index;
  }

  readShape(shape: Search["shape"], index: number): number {
    const { args } = this.client;
    this.shape = shape;
    if (shape === "bypolygon") return this.readPolygon(index);
    const names = shape === "bybox" ? ["width", "height"] : ["radius"];
    const sizes = names.map((name, offset) => doubleAt(args, index + offset, `ERR need numeric ${name}`));
    if (sizes.some((size) => size < 0))
      throw new ReplyError(`ERR ${names.toReversed().join(" or ")} cannot be negative`);
    this.unit = unitAt(this.client, index + sizes.length);
    const [first = 0, second] = sizes.map((size) => size * this.unit);
    this.areaAround = (centre) => (second === undefined ? circle(centre, first) : box(centre, first, second));
    return index + sizes.length;
  }

  readOptions(first: number): void {
    const { args, command } = this.client;
    const takesArea = command!.name.startsWith("geosearch");
    for (let index = first; index < args.count; index++) {
      const option = args.text(index).toLowerCase();
      const follow = (count: number): boolean => index + count < args.count;
      if (args.oneOf(index, DETAILS)) this.details.add(option);
      else if (option === "any") this.takesAny = true;
      else if (option === "asc" || option === "desc") this.order = option;
      else if (option === "count" && follow(1)) {
        this.count = args.integer(++index);
        if (this.count <= 0) throw new ReplyError("ERR COUNT must be > 0");
      } else if (takesArea && option === "storedist" && command!.isWrite) this.storesDistance = true;
      else if (takesArea) index = this.readAreaOption(option, index + 1);
      else if ((option === "store" || option === "storedist") && follow(1) && command!.isWrite)
        [this.storeAt, this.storesDistance] = [++index, option === "storedist"];
      else throw new ReplyError(SYNTAX_ERROR);
    }
    this.check(takesArea);
  }

  private readAreaOption(option: string, index: number): number {
    const { args, cache } = this.client;
    const { origin, shape } = this;
    const has = (count: number): boolean => index + count <= args.count;
    if ((option === "frommember" && has(1)) || (option === "fromlonlat" && has(2))) {
      if ((origin ?? option) === option && shape !== "bypolygon") return this.readOrigin(option, index);
    } else if ((option === "byradius" && has(2)) || (option === "bybox" && has(3))) {
      if ((shape ?? option) === option) return this.readShape(option, index);
    } else if (
      option === "bypolygon" &&
      has(2) &&
      cache.profile.geo.hasPolygons &&
      !origin &&
      (shape ?? option) === option
    )
      return this.readShape(option, index);
    throw new ReplyError(SYNTAX_ERROR);
  }

  private readPolygon(index: number): number {
    const { args } = this.client;
    const count = int32At(args, index, "ERR invalid number of vertices");
    const end = index + 1 + 2 * count;
    if (count < 3 || end > args.count)
      throw new ReplyError("ERR GEOSEARCH BYPOLYGON must have at least 3 vertices");
    const corners = indexesFrom(args, index + 1, end, 2).map((at) => pointAt(this.client, at));
    this.areaAround = () => polygon(corners);
    return end - 1;
  }

  private check(takesArea: boolean): void {
    const { args, cache } = this.client;
    const missing = (what: string): ReplyError =>
      new ReplyError(`ERR exactly one of ${what} can be specified for ${args.text(0)}`);
    if (this.storeAt > 0 && this.details.size > 0) {
      const storer = takesArea ? "GEOSEARCHSTORE" : "STORE option in GEORADIUS";
      throw new ReplyError(cache.profile.geo.storeWithDetails(storer));
    }
    if (takesArea && !this.origin && this.shape !== "bypolygon") throw missing("FROMMEMBER or FROMLONLAT");
    if (takesArea && !this.shape)
      throw missing(cache.profile.geo.hasPolygons ? "BYRADIUS, BYBOX and BYPOLYGON" : "BYRADIUS and BYBOX");
    if (this.takesAny && this.count === Infinity)
      throw new ReplyError("ERR the ANY argument requires COUNT argument");
  }
}

interface Found extends Scored {
  readonly point: Point;
  /** In the search's unit. */
  readonly away: number;
}

function find(
  set: SortedSetValue,
  { areaAround, centre, unit, order, count, takesAny }: Search,
  profile: GeoProfile,
): Found[] {
  const area = areaAround!(centre);
  const found: Found[] = [];
  const rankOf = (bound: number): number => set.countWhile(({ score }) => score < bound);
  for (const [from, to] of rangesFor(area, profile)) {
    for (const { member, score } of set.slice(rankOf(from), rankOf(to))) {
      if (takesAny && found.length === count) break;
      const point = pointOf(score);
      if (area.holds(point)) found.push({ member, score, point, away: distance(area.centre, point) / unit });
    }
  }
  if (order || (count < Infinity && !takesAny))
    found.sort((a, b) => (order === "desc" ? b.away - a.away : a.away - b.away));
  return found.slice(0, count);
}

function replyFound(client: Client, found: readonly Found[], { details }: Search): void {
  const { reply } = client;
  reply.array(found.length);
  for (const { member, score, point, away } of found) {
    if (details.size > 0) reply.array(1 + details.size);
    reply.text(member);
    if (details.has("withdist")) reply.text(formatFixed(away, 4));
    if (details.has("withhash")) reply.integer(BigInt(Math.trunc(score)));
    if (details.has("withcoord")) replyPoint(client, point);
  }
}

function search(client: Client): void {
  const { args, db } = client;
  const { name } = client.command!;
  const sourceAt = name === "geosearchstore" ? 2 : 1;
  const set = holding(client, args.at(sourceAt), db.read(args.at(sourceAt)), SortedSetValue)?.value;
  const asked = new Search(client, set);
  asked.storeAt = sourceAt - 1;
  let last = sourceAt;
  if (name.startsWith("georadius")) {
    const origin = name.includes("bymember") ? "frommember" : "fromlonlat";
    last = asked.readOrigin(origin, 2);
    last = set || origin === "fromlonlat" ? asked.readShape("byradius", last + 1) : last + 2;
  }
  asked.readOptions(last + 1);
  const found = set ? find(set, asked, client.cache.profile.geo) : [];
  if (asked.storeAt === 0) replyFound(client, found, asked);
  else {
    const members = found.map(({ member, score, away }) => ({
      member,
      score: asked.storesDistance ? away : score,
    }));
    storeMembers(client, members, asked.storeAt, name === "geosearchstore" ? name : "georadiusstore");
  }
}

export const geoSearchCommands = [
  command("georadius", -6, ["write", "denyoom"], search),
  command("georadius_ro", -6, ["readonly"], search),
  command("georadiusbymember", -5, ["write", "denyoom"], search),
  command("georadiusbymember_ro", -5, ["readonly"], search),
  command("geosearch", -7, ["readonly"], search),
  command("geosearchstore", -8, ["write", "denyoom"], search),
];
