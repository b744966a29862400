import assert from "node:assert/strict";
import { SQUARES, type Square } from "chess.js";
import { Vec3 } from "vec3";
import { Board, coordinates } from "../chess/board.ts";
import { writeBoardStyle } from "../chess/files.ts";
import { stockStyle } from "../chess/style.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

/** What each style shows after a move, as the floors of some squares from above with north at the top. The rest are plain. */
const CASES: { style: string; move: string; floors: Partial<Record<Square, string>> }[] = [
  {
    style: "Corners",
    move: "Nf3",
    floors: { g1: "B...B ..... ..... ..... B...B", f3: "W...W ..... ..... ..... W...W" },
  },
  {
    style: "Edges",
    move: "Nc6",
    floors: { b8: "BBBBB B...B B...B B...B BBBBB", c6: "WWWWW W...W W...W W...W WWWWW" },
  },
  {
    style: "Chequered",
    move: "e3",
    floors: { e2: ".W.W. W.W.W .W.W. W.W.W .W.W.", e3: "B.B.B .B.B. B.B.B .B.B. B.B.B" },
  },
  {
    style: "Line",
    move: "e5",
    floors: {
      e7: "..... ..... ..B.. ..B.. ..B..",
      e6: "..W.. ..W.. ..W.. ..W.. ..W..",
      e5: "..B.. ..B.. ..... ..... .....",
    },
  },
  { style: "None", move: "d4", floors: {} },
];
const PLAIN = "..... ..... ..... ..... .....";

scenario("the last move is shown in each highlight style", async (sandbox, step) => {
  for (const { style } of CASES) {
    const colours = { highlight_white_square: "wool:blue", highlight_black_square: "35:14" };
    writeBoardStyle(sandbox.data, style, { highlight_style: style, ...colours });
  }
  const server = await sandbox.startServer();
  const players = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const board = new Board("park", stockStyle(), new Vec3(10, 63, 40), "north");
  await board.create(server);
  await players[0].ask("/chess play park white", /^You are White/);
  await players[1].ask("/chess play park black", /^The game has started/);

  for (const [ply, { style, move, floors }] of CASES.entries()) {
    await step(style, async () => {
      const [mover, opponent] = ply % 2 === 0 ? players : [players[1], players[0]];
      await server.ask(`chess board restyle park ${style}`, /^The board park now has the style/);
      await opponent.chat.after(() => mover.bot.chat(`/chess move ${move}`), new RegExp(`\\b${move}\\b`));
      const floorOf = (square: Square) => {
        const [file, rank] = coordinates(square);
        const plain = (file + rank) % 2 === 0 ? "obsidian" : "sandstone";
        const letters: Record<string, string> = { [plain]: ".", blue_wool: "W", red_wool: "B" };
        const blocks = [...board.column(square)].filter(({ y }) => y === board.origin.y);
        const seen = blocks.map((at) => letters[`${opponent.blockAt(at)}`] ?? "?");
        return seen.join("").replace(/.{5}(?!$)/g, "$& ");
      };
      await eventually(() => {
        const marked = SQUARES.map((square) => [square, floorOf(square)]).filter(([, floor]) => floor !== PLAIN);
        assert.deepEqual(Object.fromEntries(marked), floors);
      });
    });
  }
});
