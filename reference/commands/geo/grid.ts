/* A member's score is a cell of a grid over the earth: the bits of its column and its row, taken in turns. */

export type Point = readonly [longitude: number, latitude: number];
/** Column and row. At each level the grid has twice as many of both. */
export type Cell = readonly [column: number, row: number];

export const FINEST_LEVEL = 26;
/** The grid reaches this far to each side: as far north and south as a square Mercator map. */
export const EXTENT: Point = [180, 85.05112878];
const EARTH_RADIUS_M = 6372797.560856;
const RADIANS_PER_DEGREE = Math.PI / 180;

export const radians = (angle: number): number => angle * RADIANS_PER_DEGREE;
export const degrees = (angle: number): number => angle / RADIANS_PER_DEGREE;
/** The angle in degrees that so many metres span, on a parallel or else on a great circle. */
export const degreesOf = (metres: number, latitude = 0): number =>
  degrees(metres / EARTH_RADIUS_M / Math.cos(radians(latitude)));

export const perAxis = (make: (axis: 0 | 1) => number): [number, number] => [make(0), make(1)];

/** A point on the eastern or northern edge lies one cell beyond the grid. */
export const cellOf = (point: Point, level: number, extent = EXTENT): Cell =>
  perAxis((axis) => Math.floor(((point[axis] + extent[axis]) / (2 * extent[axis])) * 2 ** level));

/** Where a column or row begins. */
export const edgeOf = (axis: 0 | 1, index: number, level: number): number =>
  (index / 2 ** level) * (2 * EXTENT[axis]) - EXTENT[axis];

export function scoreOf([column, row]: Cell): number {
  let score = 0;
  for (let bit = FINEST_LEVEL; bit >= 0; bit--)
    score = score * 4 + ((column >> bit) & 1) * 2 + ((row >> bit) & 1);
  return score;
}

/** The middle of the cell. A score that ZADD gave is read as C reads it on x86. */
export function pointOf(score: number): Point {
  const bits = score >= 2 ** 64 ? 0n : BigInt.asUintN(64, BigInt(Math.trunc(Math.max(score, -(2 ** 63)))));
  const halves = [Number(bits >> 32n), Number(bits & 0xffffffffn)];
  return perAxis((axis) => {
    let index = 0;
    for (const half of halves)
      for (let bit = 31 - axis; bit >= 0; bit -= 2) index = index * 2 + ((half >>> bit) & 1);
    const middle =
      (edgeOf(axis, index, FINEST_LEVEL) + edgeOf(axis, (index + 1) % 2 ** 32, FINEST_LEVEL)) / 2;
    return Math.min(middle, EXTENT[axis]);
  });
}

/** In metres, by the haversine formula. */
export function distance(from: Point, to: Point): number {
  const [east, north] = perAxis((axis) => radians(to[axis]) - radians(from[axis]));
  if (east === 0) return EARTH_RADIUS_M * Math.abs(north);
  const [across, along] = [Math.sin(east / 2), Math.sin(north / 2)];
  const haversine = along * along + Math.cos(radians(from[1])) * Math.cos(radians(to[1])) * across * across;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(haversine));
}
