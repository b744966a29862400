import { SQUARES, type Square } from "chess.js";
import type { Vec3 } from "vec3";
import type { Board } from "./board.ts";

/** Where a player clicks from. A punch is made from within arm's reach. */
export type Viewpoint = "frame" | "air" | "outside" | "above the roof" | "punch";

/** A place to stand, and how far to fly up from it. */
export interface Spot {
  ground: Vec3;
  rise: number;
}

/** The spots of a viewpoint, with the one furthest from the square first, so that clicks come from afar. */
export function spots(board: Board, viewpoint: Viewpoint, square: Square): Spot[] {
  const { squareSize, frameWidth, height } = board.style;
  const half = squareSize / 2;
  const ring = (blocksOut: number) =>
    SQUARES.flatMap((each) => [
      ...(each.startsWith("a") ? [board.beside(each, -half - blocksOut, 0)] : []),
      ...(each.startsWith("h") ? [board.beside(each, half + blocksOut, 0)] : []),
      ...(each.endsWith("1") ? [board.beside(each, 0, -half - blocksOut)] : []),
      ...(each.endsWith("8") ? [board.beside(each, 0, half + blocksOut)] : []),
    ]);
  // No piece reaches the corners of its square.
  const corner = (each: Square) => board.beside(each, half, half);
  const target = board.beside(square);
  const from = (places: Vec3[], rise = 0) =>
    places.sort((a, b) => b.distanceTo(target) - a.distanceTo(target)).map((ground) => ({ ground, rise }));
  switch (viewpoint) {
    case "frame":
      return from(ring(0.5));
    case "outside":
      return from(ring(frameWidth + 2.5));
    case "air":
      return from((["b3", "d3", "f3", "b5", "d5", "f5"] as const).map(corner), height - 2);
    case "above the roof":
      return from(
        (["d4", "b2", "f2", "b6", "f6"] as const).map((each) => corner(each).offset(0, height + 1, 0)),
        12,
      );
    case "punch":
      return from([corner(square)]);
  }
}
