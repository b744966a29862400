import assert from "node:assert/strict";
import { Vec3 } from "vec3";

/** The smallest island that the config allows. */
export const HEX_RADIUS = 16;
export const GROUND = 63;
const LANE = 5;
const PITCH = HEX_RADIUS * Math.sqrt(3) + LANE;

/** A hex, a corner or an edge. Its column and row count half a hex's width and half a side from the island's middle. */
export class Place {
  /** The middle block of its marker. */
  readonly marker: Vec3;

  constructor(
    readonly column: number,
    readonly row: number,
  ) {
    this.marker = new Vec3(Math.round((column * PITCH) / 2), GROUND, Math.round((row * PITCH) / Math.sqrt(12)));
  }

  /** The distance to another place, in sides of a hex. */
  sidesTo(other: Place): number {
    return Math.hypot((this.column - other.column) * Math.sqrt(3), this.row - other.row) / 2;
  }

  /** Those of some places that are at most a side away. */
  around(places: Place[]): Place[] {
    return places.filter((place) => place !== this && this.sidesTo(place) < 1.01);
  }
}

export const HEXES = [-2, -1, 0, 1, 2].flatMap((row) => {
  const count = 5 - Math.abs(row);
  return Array.from({ length: count }, (_, i) => new Place(2 * i + 1 - count, 3 * row));
});

export const CORNERS = distinct(
  HEXES.flatMap(({ column, row }) =>
    [-1, 1].flatMap((way) => [
      new Place(column, row + 2 * way),
      new Place(column - 1, row + way),
      new Place(column + 1, row + way),
    ]),
  ),
);

export const EDGES = distinct(
  CORNERS.flatMap((a) => a.around(CORNERS).map((b) => new Place((a.column + b.column) / 2, (a.row + b.row) / 2))),
);

export function edgeBetween(a: Place, b: Place): Place {
  const edge = a.around(b.around(EDGES))[0];
  assert.ok(edge, "those corners are not neighbours");
  return edge;
}

/** Where things are in the building at a corner. */
export function fixtures({ marker }: Place): Record<"chest" | "workbench" | "door" | "inside" | "outside", Vec3> {
  return {
    chest: marker.offset(-1, 1, -1),
    workbench: marker.offset(1, 1, -1),
    door: marker.offset(0, 1, 2),
    inside: marker.offset(0, 1, 0),
    outside: marker.offset(0, 1, 3),
  };
}

/** Two settlements with a road each, and the way on from the first to a third. */
export interface Opening {
  home: Place;
  second: Place;
  third: Place;
  homeRoad: Place;
  secondRoad: Place;
  thirdRoad: Place;
}

/** Plans an opening with its home inland at one of some hexes, clear of another team's. */
export function planOpening(hexes: Place[], rival?: Opening): Opening {
  const taken = rival ? [rival.home, rival.second, rival.third] : [];
  const take = (corners: Place[]) => {
    const corner = corners.find((each) => taken.every((other) => each.sidesTo(other) > 1.5));
    assert.ok(corner, "no corner is free");
    taken.push(corner);
    return corner;
  };
  const inland = CORNERS.filter((corner) => corner.around(HEXES).length === 3);
  const home = take(hexes.flatMap((hex) => hex.around(inland)));
  const third = take(home.around(CORNERS).flatMap((next) => next.around(CORNERS)));
  const second = take(inland.filter((corner) => corner.sidesTo(home) > 3));
  const [between] = home.around(third.around(CORNERS)) as [Place];
  const [secondRoad] = second.around(EDGES) as [Place];
  return {
    home,
    second,
    third,
    homeRoad: edgeBetween(home, between),
    secondRoad,
    thirdRoad: edgeBetween(between, third),
  };
}

function distinct(places: Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.column} ${place.row}`, place])).values()];
}
