import type { Color, PieceSymbol, Square } from "chess.js";
import { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Server } from "../harness/server.ts";
import type { Style } from "./style.ts";

/** Clockwise, from the way that a style's pieces are drawn. */
export const DIRECTIONS = ["west", "north", "east", "south"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Where a board's blocks belong. It follows the manual, and shares nothing with the sidecar. */
export class Board {
  readonly bounds: Box;
  private readonly models = new Map<string, Map<string, string>>();

  constructor(
    readonly name: string,
    readonly style: Style,
    readonly origin: Vec3,
    readonly facing: Direction,
  ) {
    const [a1, h8] = [this.column("a1"), this.column("h8")];
    const frame = style.frameWidth;
    this.bounds = new Box(a1.min.min(h8.min).offset(-frame, 0, -frame), a1.max.max(h8.max).offset(frame, 1, frame));
  }

  get createCommand(): string {
    const { x, y, z } = this.origin;
    return `chess board create ${this.name} standard ${x} ${y} ${z} ${this.facing}`;
  }

  async create(server: Server): Promise<void> {
    await server.askSidecar(this.createCommand, new RegExp(`^Created the board ${this.name},`));
  }

  /** A square's floor and the space above it, up to the roof. */
  column(square: Square): Box {
    const { squareSize, height } = this.style;
    const margin = Math.floor((squareSize - 1) / 2);
    const [file, rank] = coordinates(square);
    const min = this.origin.plus(this.offset(file * squareSize, rank * squareSize)).offset(-margin, 0, -margin);
    return new Box(min, min.offset(squareSize - 1, height, squareSize - 1));
  }

  /** A place at the height of a standing player's feet, in blocks from the middle of a square as White sees it. */
  beside(square: Square, right = 0, forward = 0): Vec3 {
    return this.column(square).base.plus(this.offset(right, forward)).offset(0, 1, 0);
  }

  /** Where a sign of the panel hangs, by its column from White's end and its row from the top, or a block behind it. */
  panel(column: number, row: number, behind = 0): Vec3 {
    const half = this.style.squareSize / 2;
    const out = Math.floor(this.style.frameWidth / 2) + behind;
    return this.beside("a4", 0.5 - half - out, half + column - 3.5)
      .offset(0, 2 - row, 0)
      .floored();
  }

  /** The block that each of the panel's signs is. */
  get signBlock(): string {
    return turnBlock("oak_wall_sign[facing=north]", DIRECTIONS.indexOf(this.facing));
  }

  /** The block of a piece at an offset from its square's lowest corner. */
  pieceBlock(colour: Color, kind: PieceSymbol, offset: Vec3): string {
    const model = this.models.get(colour + kind) ?? this.model(colour, kind);
    this.models.set(colour + kind, model);
    return model.get(offset.toString()) ?? "air";
  }

  private model(colour: Color, kind: PieceSymbol): Map<string, string> {
    const turns = DIRECTIONS.indexOf(this.facing) + (colour === "b" ? 2 : 0);
    // Facing west, the front row has the lowest x, and the owner's left is the highest z.
    const blocks = this.style
      .shape(colour, kind)
      .flatMap((rows, y) =>
        rows.flatMap((row, x) => row.map((block, i) => ({ block, at: turn(new Vec3(x, y, -i), turns) }))),
      );
    const min = blocks.map(({ at }) => at).reduce((a, b) => a.min(b));
    const max = blocks.map(({ at }) => at).reduce((a, b) => a.max(b));
    const slack = (axis: "x" | "z") => Math.floor((this.style.squareSize - (max[axis] - min[axis] + 1)) / 2);
    const shift = new Vec3(slack("x"), 1, slack("z")).minus(min);
    return new Map(blocks.map(({ block, at }) => [at.plus(shift).toString(), turnBlock(block, turns)]));
  }

  private offset(right: number, forward: number): Vec3 {
    return turn(new Vec3(-forward, 0, -right), DIRECTIONS.indexOf(this.facing));
  }
}

/** A square's file and rank, from 0. */
export function coordinates(square: Square): [number, number] {
  return ["abcdefgh".indexOf(square.charAt(0)), Number(square.charAt(1)) - 1];
}

/** Turns clockwise by quarters, as seen from above. */
function turn(v: Vec3, turns: number): Vec3 {
  return turns === 0 ? v : turn(new Vec3(-v.z, v.y, v.x), turns - 1);
}

function turnBlock(block: string, turns: number): string {
  return block.replace(/(?<=facing=)\w+/, (way) => `${DIRECTIONS[(DIRECTIONS.indexOf(way as Direction) + turns) % 4]}`);
}
