import { Vec3 } from "vec3";
import type { Box } from "./box.ts";
import type { Client } from "./client.ts";

const EYE_HEIGHT = 1.62;
/** How far a look may stray, in radians. A mouse turns the head in steps of 0.15°. */
const TREMOR = 0.002;
const TREMORS = [-TREMOR, TREMOR].flatMap((t) => [new Vec3(t, 0, 0), new Vec3(0, t, 0), new Vec3(0, 0, t)]);

/** Finds a point in a box that a player with their feet at a place can surely point at, seeing through glass. */
export function aim(client: Client, feet: Vec3, target: Box): Vec3 | undefined {
  const eye = feet.offset(0, EYE_HEIGHT, 0);
  const middle = target.base;
  const points = [...target]
    .filter((block) => !isClear(client, block))
    .map((block) => block.offset(0.5, 0.9, 0.5))
    .sort((a, b) => a.xzDistanceTo(middle) - b.xzDistanceTo(middle) || b.y - a.y);
  return points.find((point) => {
    const way = point.minus(eye).normalize();
    return TREMORS.every((tremor) => target.contains(firstBlock(client, eye, way.plus(tremor))));
  });
}

/** The first block that a player sees on the way to a point, through glass. */
export function pointedAt(client: Client, point: Vec3): Vec3 {
  const eye = client.position.offset(0, EYE_HEIGHT, 0);
  return firstBlock(client, eye, point.minus(eye));
}

/** Walks a line of sight from block to block, as far as the client has chunks. */
function firstBlock(client: Client, eye: Vec3, way: Vec3): Vec3 {
  const block = eye.floored();
  const exit = (axis: "x" | "y" | "z") =>
    way[axis] === 0 ? Infinity : (block[axis] + (way[axis] > 0 ? 1 : 0) - eye[axis]) / way[axis];
  while (isClear(client, block)) {
    const axis = (["x", "y", "z"] as const).reduce((a, b) => (exit(a) <= exit(b) ? a : b));
    block[axis] += Math.sign(way[axis]);
  }
  return block;
}

function isClear(client: Client, at: Vec3): boolean {
  const block = client.blockAt(at);
  return block === "air" || block === "glass";
}
