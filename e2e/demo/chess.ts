import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { type Reading, readBoard } from "../chess/reading.ts";
import { stockStyle } from "../chess/style.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { Screen } from "./screen.ts";

const MOVES = "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8#";
// A terminal may draw the solid pawn as an emoji, unless a variation selector asks for text.
const FIGURES = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\uFE0E" };

/** Replays a short game by clicking, and shows what the player who did not move sees. */
export async function showChess(sandbox: Sandbox, server: Server): Promise<void> {
  const board = new Board("vienna", stockStyle(), new Vec3(17, 63, 12), "south");
  await board.create(server);
  const [white, black] = await Promise.all([sandbox.join(server, "Reti"), sandbox.join(server, "Tartakower")]);
  const match = new Match(server, board, white, black);
  await match.start();

  const screen = new Screen();
  console.log("Two Minecraft clients replay Réti against Tartakower, Vienna 1910, by clicking.");
  if (!screen.hasColour) {
    console.log("White's pieces are capitals, and brackets are the marks of the last move.");
  }
  for (const san of MOVES.split(" ")) {
    const { mover, opponent } = match;
    const number = `${match.game.moveNumber()}${mover === white ? "." : "..."}`;
    const { from, to } = await match.click(san, "above the roof");
    screen.show([
      "",
      `${number} ${san}  ${mover.name} clicked ${from}, then ${to}.`,
      `Read back from the blocks that ${opponent.name} received:`,
      ...diagram(readBoard(opponent, board), screen.hasColour),
    ]);
  }
  const [result] = await black.chat.find(/^Checkmate!.*/);
  console.log(`\n${result}`);
}

function diagram(squares: Reading[], inColour: boolean): string[] {
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => {
    const cells = squares.filter(({ square }) => square.endsWith(`${rank}`)).map(inColour ? colouredCell : plainCell);
    return `  ${rank} ${cells.join("")}`;
  });
  return [...ranks, `     ${[..."abcdefgh"].join("  ")}`];
}

function plainCell({ piece, lastMove }: Reading): string {
  const letter = piece?.color === "w" ? piece.type.toUpperCase() : (piece?.type ?? ".");
  return lastMove ? `[${letter}]` : ` ${letter} `;
}

function colouredCell({ piece, light, lastMove }: Reading): string {
  const [onLight, onDark] = lastMove ? [143, 100] : [180, 137];
  const ink = piece?.color === "w" ? 231 : 16;
  return `\x1b[48;5;${light ? onLight : onDark};38;5;${ink}m ${piece ? FIGURES[piece.type] : " "} \x1b[0m`;
}
