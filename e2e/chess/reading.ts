import { type Color, type Piece, type PieceSymbol, SQUARES, type Square } from "chess.js";
import type { Client } from "../harness/client.ts";
import type { Board } from "./board.ts";
import { LAST_MOVE } from "./oracle.ts";

/** What the blocks of a square show. */
export interface Reading {
  square: Square;
  piece: Piece | undefined;
  light: boolean;
  lastMove: boolean;
}

const COLOURS: Color[] = ["w", "b"];
const KINDS: PieceSymbol[] = ["p", "n", "b", "r", "q", "k"];

/** Reads a board, from a8 to h1, out of a client's blocks alone. */
export function readBoard(client: Client, board: Board): Reading[] {
  return SQUARES.map((square) => {
    const column = board.column(square);
    const blocks = [...column].map((at) => ({ offset: at.minus(column.min), block: client.blockAt(at) }));
    const floor = blocks.filter(({ offset }) => offset.y === 0).map(({ block }) => block);
    const above = blocks.filter(({ offset }) => offset.y > 0);
    const piece = COLOURS.flatMap((color) => KINDS.map((type) => ({ color, type }))).find(({ color, type }) =>
      above.every(({ offset, block }) => block === board.pieceBlock(color, type, offset)),
    );
    if (!piece && above.some(({ block }) => block !== "air")) {
      throw new Error(`the blocks on ${square} are no piece`);
    }
    return { square, piece, light: floor.includes(board.style.whiteSquare), lastMove: floor.includes(LAST_MOVE) };
  });
}
