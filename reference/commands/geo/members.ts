import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { formatDouble, formatFixed } from "../../base/numbers.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { SortedSetValue } from "../../values/sorted-set.ts";
import { contents } from "../held.ts";
import { doubleAt, indexesFrom } from "../parsing.ts";
import { addMembers, parseAddOptions } from "../sorted-sets/members.ts";
import { cellOf, distance, EXTENT, FINEST_LEVEL, type Point, perAxis, pointOf, scoreOf } from "./grid.ts";

const METRES = { m: 1, km: 1000, ft: 0.3048, mi: 1609.34 };
const UNITS = Object.keys(METRES) as (keyof typeof METRES)[];
const GEOHASH_DIGITS = "0123456789bcdefghjkmnpqrstuvwxyz";

export function pointAt({ args }: Client, index: number): Point {
  const point = perAxis((axis) => doubleAt(args, index + axis));
  if (point.every((angle, axis) => Math.abs(angle) <= EXTENT[axis]!)) return point;
  throw new ReplyError(`ERR invalid longitude,latitude pair ${point.map((angle) => formatFixed(angle, 6))}`);
}

/** In metres. */
export function unitAt({ args, cache }: Client, index: number): number {
  const { unitsIgnoreCase } = cache.profile.geo;
  const unit = args.oneOf(index, UNITS);
  if (unit && (unitsIgnoreCase || unit === args.text(index))) return METRES[unit];
  const known = UNITS.join(", ");
  throw new ReplyError(
    `ERR unsupported unit provided. please use ${unitsIgnoreCase ? known.toUpperCase() : known}`,
  );
}

export function replyPoint({ reply, cache }: Client, point: Point): void {
  const { printsShortest } = cache.profile.geo;
  reply.array(2);
  for (const angle of point)
    reply.double(
      printsShortest ? formatDouble(angle, "shortest") : formatFixed(angle, 17).replace(/\.?0+$/, ""),
    );
}

function geoadd(client: Client): void {
  const { args } = client;
  const [options, first] = parseAddOptions(args, ["nx", "xx", "ch"]);
  if ((args.count - first) % 3 !== 0 || first === args.count || (options.has("nx") && options.has("xx")))
    throw new ReplyError(SYNTAX_ERROR);
  const members = indexesFrom(args, first, args.count, 3).map((index) => ({
    score: scoreOf(cellOf(pointAt(client, index), FINEST_LEVEL)),
    member: args.text(index + 2),
  }));
  addMembers(client, options, members);
  client.propagateAs = () => [
    [
      "ZADD",
      ...args.texts().slice(1, first),
      ...members.flatMap(({ score, member }) => [`${score}`, member]),
    ],
  ];
}

/** Of the members from the second argument up to `end`. */
function pointsOf(client: Client, end = client.args.count): (Point | undefined)[] {
  const set = contents(client, SortedSetValue);
  const scores = indexesFrom(client.args, 2, end).map((index) => set.score(client.args.text(index)));
  return scores.map((score) => (score === undefined ? score : pointOf(score)));
}

function geopos(client: Client): void {
  const points = pointsOf(client);
  client.reply.array(points.length);
  for (const point of points) {
    if (point) replyPoint(client, point);
    else client.reply.nilArray();
  }
}

/** The usual geohash, whose grid reaches the poles. Scores have too few bits for its eleventh digit. */
function geohashOf(point: Point): string {
  const score = scoreOf(cellOf(point, FINEST_LEVEL - 1, [180, 90]));
  const digitAt = (place: number): string => GEOHASH_DIGITS[Math.floor(score / 32 ** (9 - place)) % 32]!;
  return `${Array.from({ length: 10 }, (_, place) => digitAt(place)).join("")}0`;
}

function geohash(client: Client): void {
  replyWith(
    client.reply,
    pointsOf(client).map((point) => (point ? geohashOf(point) : null)),
  );
}

function geodist(client: Client): void {
  const { args, reply } = client;
  if (args.count > 5) throw new ReplyError(SYNTAX_ERROR);
  const unit = args.count === 5 ? unitAt(client, 4) : 1;
  const [from, to] = pointsOf(client, 4);
  replyWith(reply, from && to ? formatFixed(distance(from, to) / unit, 4) : null);
}

export const geoMemberCommands = [
  command("geoadd", -5, ["write", "denyoom"], geoadd),
  command("geopos", -2, ["readonly"], geopos),
  command("geohash", -2, ["readonly"], geohash),
  command("geodist", -4, ["readonly"], geodist),
];
