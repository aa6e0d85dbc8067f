import type { GeoProfile } from "../../profiles/profile.ts";
import {
  type Cell,
  cellOf,
  degrees,
  degreesOf,
  distance,
  edgeOf,
  FINEST_LEVEL,
  type Point,
  perAxis,
  radians,
  scoreOf,
} from "./grid.ts";

/** What a search covers. Distances count from the centre. */
export interface Area {
  readonly centre: Point;
  /** How far its corners lie from the centre, in metres. */
  readonly reach: number;
  readonly southWest: Point;
  readonly northEast: Point;
  holds(point: Point): boolean;
}

const HALF_EQUATOR_M = 20037726.37;
/** Steps to the east and to the north, in the order of Redis's unsorted results. */
const NEIGHBOURS: readonly Cell[] = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

function around(centre: Point, halfWidth: number, halfHeight: number): Omit<Area, "reach" | "holds"> {
  const north = degreesOf(halfHeight);
  // It is widest at the edge that is nearer to a pole.
  const span = [degreesOf(halfWidth, centre[1] < 0 ? centre[1] - north : centre[1] + north), north] as const;
  return {
    centre,
    southWest: perAxis((axis) => centre[axis] - span[axis]),
    northEast: perAxis((axis) => centre[axis] + span[axis]),
  };
}

export const circle = (centre: Point, radius: number): Area => ({
  ...around(centre, radius, radius),
  reach: radius,
  holds: (point) => distance(centre, point) <= radius,
});

export const box = (centre: Point, width: number, height: number): Area => ({
  ...around(centre, width / 2, height / 2),
  reach: Math.hypot(width / 2, height / 2),
  holds: (point) =>
    distance(point, [point[0], centre[1]]) <= height / 2 &&
    distance(point, [centre[0], point[1]]) <= width / 2,
});

/** Its sides are straight on a map of degrees, and its centre is the mean of its corners in space. */
export function polygon(corners: readonly Point[]): Area {
  let [x, y, z] = [0, 0, 0];
  for (const corner of corners) {
    const [east, north] = perAxis((axis) => radians(corner[axis]));
    [x, y, z] = [
      x + Math.cos(north) * Math.cos(east),
      y + Math.cos(north) * Math.sin(east),
      z + Math.sin(north),
    ];
  }
  const centre: Point = [degrees(Math.atan2(y, x)), degrees(Math.atan2(z, Math.hypot(x, y)))];
  const extreme = (pick: typeof Math.min): Point =>
    corners.reduce((a, b) => perAxis((axis) => pick(a[axis], b[axis])));
  const bounds = [extreme(Math.min), extreme(Math.max)] as const;
  const sidesEastOf = ([east, north]: Point): number =>
    corners.filter(([fromEast, fromNorth], index) => {
      const [toEast, toNorth] = corners.at(index - 1)!;
      const crossing = ((toEast - fromEast) * (north - fromNorth)) / (toNorth - fromNorth) + fromEast;
      return fromNorth > north !== toNorth > north && east < crossing;
    }).length;
  return {
    centre,
    reach: Math.max(
      ...bounds.flatMap(([east]) => bounds.map(([, north]) => distance(centre, [east, north]))),
    ),
    southWest: bounds[0],
    northEast: bounds[1],
    holds: (point) => sidesEastOf(point) % 2 === 1,
  };
}

/** The level whose cells are about as large as the area. They are narrower near the poles. */
function levelFor({ reach, centre }: Area): number {
  if (reach === 0) return FINEST_LEVEL;
  const halvings = Math.ceil(Math.log2(HALF_EQUATOR_M / reach));
  const narrowings = [66, 80].filter((latitude) => Math.abs(centre[1]) > latitude).length;
  return Math.max(1, Math.min(halvings - 1 - narrowings, FINEST_LEVEL));
}

/** The ranges of scores that Redis looks through, each without its end: the centre's cell and those around it. */
export function rangesFor(area: Area, { sizesCellsByDistance }: GeoProfile): [from: number, to: number][] {
  const { centre, southWest, northEast } = area;
  let level = levelFor(area);
  const stepped = (axis: 0 | 1, step: number): number => {
    const index = cellOf(centre, level)[axis];
    return step === 0 ? index : (index + step) & (2 ** level - 1);
  };
  const fallsShort = (axis: 0 | 1): boolean => {
    const [low, high] = [edgeOf(axis, stepped(axis, -1), level), edgeOf(axis, stepped(axis, 1) + 1, level)];
    if (!sizesCellsByDistance) return low > southWest[axis] || high < northEast[axis];
    return [low, high].some(
      (edge) =>
        distance(
          centre,
          perAxis((each) => (each === axis ? edge : centre[each])),
        ) < area.reach,
    );
  };
  if (level > 1 && (fallsShort(0) || fallsShort(1))) level--;
  const isNeedless = (axis: 0 | 1, step: number): boolean =>
    (step < 0 && edgeOf(axis, stepped(axis, 0), level) < southWest[axis]) ||
    (step > 0 && edgeOf(axis, stepped(axis, 0) + 1, level) > northEast[axis]);
  const width = 4 ** (FINEST_LEVEL - level);
  return NEIGHBOURS.filter(([east, north]) => level === 1 || !(isNeedless(0, east) || isNeedless(1, north)))
    .map((steps) => scoreOf(perAxis((axis) => stepped(axis, steps[axis]))) * width)
    .filter((from, index, all) => from !== all[index - 1])
    .map((from) => [from, from + width]);
}
