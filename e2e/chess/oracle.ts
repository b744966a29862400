import assert from "node:assert/strict";
import { type Chess, SQUARES, type Square } from "chess.js";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { eventually } from "../harness/wait.ts";
import type { Board } from "./board.ts";

export const LAST_MOVE = "glowstone";
export const SELECTED = "yellow_wool";
const FREE = "lime_concrete";
const CAPTURE = "red_concrete";
const CHECK = "red_wool";
/** The panel's rows from the top, with a mark where a sign hangs. */
const SIGNS = ["## ## ##", " ###### ", " ###### "];
const REPORTED_BLOCKS = 8;

/** A block of a board, what it may be, and the part of the board that it belongs to. */
interface Expectation {
  part: string;
  at: Vec3;
  allowed: string[];
}

/** Waits until every block of a board, as each client has it, shows a game and the piece picked up in it. */
export async function allSee(clients: Client[], board: Board, game: Chess, selected?: Square): Promise<void> {
  const expectations = expect(board, game, selected);
  for (const client of clients) {
    await eventually(() => compare(client, expectations));
  }
}

export function sees(client: Client, board: Board, game: Chess): Promise<void> {
  return allSee([client], board, game);
}

/** As {@link allSee}, for a board that must be right already. */
export function seesNow(client: Client, board: Board, game: Chess, selected?: Square): void {
  compare(client, expect(board, game, selected));
}

function compare(client: Client, expectations: Expectation[]): void {
  const wrong = expectations.filter(({ at, allowed }) => !allowed.includes(client.blockAt(at) ?? ""));
  if (wrong.length > 0) {
    const examples = wrong
      .slice(0, REPORTED_BLOCKS)
      .map(
        ({ part, at, allowed }) => `${part} ${at}: ${client.blockAt(at) ?? "no chunk"}, not ${allowed.join(" or ")}`,
      );
    assert.fail([`${client.name} sees ${wrong.length} wrong block(s):`, ...examples].join("\n  "));
  }
}

function expect(board: Board, game: Chess, selected?: Square): Expectation[] {
  const last = game.history({ verbose: true }).at(-1);
  const legal = selected ? game.moves({ square: selected, verbose: true }) : [];
  const squares = SQUARES.flatMap((square) => {
    const column = board.column(square);
    const piece = game.get(square);
    const move = legal.find(({ to }) => to === square);
    const checked = game.inCheck() && piece?.type === "k" && piece.color === game.turn();
    const colour = game.squareColor(square) === "light" ? board.style.whiteSquare : board.style.blackSquare;
    const plain = checked ? CHECK : colour;
    const floor = ({ x, z }: Vec3): string[] => {
      const fromEdges = [x, z].map((n) => Math.min(n, board.style.squareSize - 1 - n));
      const onEdge = fromEdges.includes(0);
      if (onEdge && square === selected) {
        return [SELECTED];
      }
      if (onEdge && move?.captured) {
        return [CAPTURE];
      }
      if (!onEdge && move && !move.captured) {
        // The patch covers the middle, and its size is a matter of taste.
        return fromEdges.every((n) => n === Math.floor((board.style.squareSize - 1) / 2)) ? [FREE] : [FREE, plain];
      }
      return fromEdges.every((n) => n === 0) && (square === last?.from || square === last?.to) ? [LAST_MOVE] : [plain];
    };
    const above = (offset: Vec3) => [piece ? board.pieceBlock(piece.color, piece.type, offset) : "air"];
    return [...column].map((at) => {
      const offset = at.minus(column.min);
      return { part: square, at, allowed: offset.y === 0 ? floor(offset) : above(offset) };
    });
  });
  return [...squares, ...options(board)];
}

/** The blocks of the panel's signs and wall, by their places. */
function panelBlocks(board: Board): Map<string, string> {
  return new Map(
    SIGNS.flatMap((marks, row) =>
      [...marks].flatMap((mark, column): [string, string][] => [
        [board.panel(column, row).toString(), mark === "#" ? board.signBlock : "air"],
        [board.panel(column, row, 1).toString(), board.style.frame],
      ]),
    ),
  );
}

function options(board: Board): Expectation[] {
  const { bounds, style } = board;
  const panel = panelBlocks(board);
  const frame = style.frameWidth;
  const squares = new Box(bounds.min.offset(frame, 0, frame), bounds.max.offset(-frame, -1, -frame));
  const inside = new Box(bounds.min.offset(1, 1, 1), bounds.max.offset(-1, -1, -1));
  return [...bounds]
    .filter((at) => !squares.contains(at))
    .map((at) => {
      if (at.y === bounds.min.y) {
        return { part: "frame", at, allowed: [style.frame] };
      }
      const block = panel.get(at.toString());
      if (block) {
        return { part: "panel", at, allowed: [block] };
      }
      return { part: "enclosure", at, allowed: [inside.contains(at) ? "air" : style.enclosure] };
    });
}
