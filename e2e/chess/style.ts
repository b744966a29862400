import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Color, PieceSymbol } from "chess.js";
import { parse } from "yaml";
import { REPOSITORY } from "../harness/program.ts";

/** A board style and its set. Only modern block names are understood, with no property but `facing`. */
export interface Style {
  squareSize: number;
  frameWidth: number;
  height: number;
  whiteSquare: string;
  blackSquare: string;
  frame: string;
  enclosure: string;
  /** The blocks of a piece that faces west, by layer, row and character. */
  shape(colour: Color, kind: PieceSymbol): string[][][];
}

/** Reads the style whose two files have that name in a folder's `board_styles` and `piece_styles`. */
export function readStyle(folder: string, file: string): Style {
  const read = (kind: string) => parse(readFileSync(join(folder, kind, file), "utf8"));
  const board = read("board_styles");
  const set = read("piece_styles");
  return {
    squareSize: board.square_size,
    frameWidth: board.frame_width,
    height: board.height,
    whiteSquare: board.white_square,
    blackSquare: board.black_square,
    frame: board.frame,
    enclosure: board.enclosure,
    shape(colour, kind) {
      const materials = set.materials[colour === "w" ? "white" : "black"];
      const layers: string[][] = set.pieces[kind.toUpperCase()];
      return layers.map((rows) => rows.map((row) => [...row].map((letter) => materials[letter])));
    },
  };
}

export function stockStyle(name = "standard"): Style {
  return readStyle(join(REPOSITORY, "pkg/stylecfg/stock"), `${name}.yml`);
}
