import type { Chess } from "chess.js";

/** The side of a square in the website's drawings. */
const SQUARE = 100;

/** A piece as the website draws it: its shape's name, such as "wK", and the corner of its square. */
export type DrawnPiece = [shape: string, x: number, y: number];

/** Words some pieces alike in whatever order they were drawn. */
export function describePieces(pieces: DrawnPiece[]): string {
  return pieces
    .map(([shape, x, y]) => `${shape}${x / SQUARE}${y / SQUARE}`)
    .sort()
    .join(" ");
}

/** Words the pieces that the website should draw for a game, seen from White's side. */
export function piecesOf(game: Chess): string {
  return describePieces(
    game
      .board()
      .flatMap((rank, y) =>
        rank.flatMap((p, x): DrawnPiece[] => (p ? [[p.color + p.type.toUpperCase(), x * SQUARE, y * SQUARE]] : [])),
      ),
  );
}
