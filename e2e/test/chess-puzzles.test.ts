import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { parlor } from "../harness/parlor.ts";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";

const SHIPPED = readFileSync(join(REPOSITORY, "pkg/chesscraft/puzzle/shipped.csv"), "utf8").trim().split("\n").slice(1);
const IMPORTED = "3r2k1/p4ppp/8/8/8/8/2Q5/2RR2K1 b - - 0 1,a7a6 c2c8 d8c8 c1c8,1000";

scenario("a player solves puzzles", async (sandbox, step) => {
  const server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const ann = await sandbox.join(server, "Ann");

  /** Asks for a puzzle, finds its row by the position, and waits for that to show in the blocks. */
  const deal = async (command: string) => {
    await ann.ask(command, /Find the best move for/);
    const [placement] = await ann.ask("/chess fen park", /^(\w+\/){7}\w+ /);
    for (const row of [IMPORTED, ...SHIPPED]) {
      const [fen = "", line = ""] = row.split(",");
      const [mistake = "", ...moves] = line.split(" ");
      const game = new Chess(fen);
      game.move(mistake);
      if (game.fen().startsWith(placement)) {
        await sees(ann, board, game);
        return { game, moves };
      }
    }
    throw new Error(`${placement} is no puzzle`);
  };

  /** Plays the solver's moves, and waits for each reply. It returns where the chat stood before. */
  const solve = async (game: Chess, moves: string[], play: (move: string) => Promise<unknown>) => {
    const start = ann.chat.lines.length;
    for (let ply = 0; ply < moves.length; ply += 2) {
      const [move = "", reply] = moves.slice(ply);
      const from = ann.chat.lines.length;
      await play(move);
      game.move(move);
      await ann.chat.find(reply ? /Find the next move/ : /solves it!/, from);
      if (reply) {
        game.move(reply);
      }
      await sees(ann, board, game);
    }
    return start;
  };
  const type = async (move: string) => ann.bot.chat(`/chess move ${move}`);

  await step("an owner imports a file while the server runs", async () => {
    const file = join(sandbox.data, "puzzles.csv");
    writeFileSync(file, `FEN,Moves,Rating\n${IMPORTED}\nnonsense\n`);
    const { status, output } = await parlor(sandbox, "chess", "puzzles", "import", file);
    assert.equal(status, 0);
    assert.match(output, /line 3: /);
    assert.match(output, /Imported 1 puzzle\. Could not read 1 line\./);
  });

  await step("she solves one by clicking, and gains rating", async () => {
    const { game, moves } = await deal("/chess puzzle");
    await ann.until("the banner", () => ann.hud.banner?.startsWith("Puzzle: find the best move"));
    const match = new Match(server, board, ann, ann, game);
    const start = await solve(game, moves, async (move) => {
      const { from, to, promotion } = new Chess(game.fen()).move(move);
      if (promotion) {
        return type(move);
      }
      await match.clickSquare(ann, from, "air");
      await match.bothSee(from);
      await match.clickSquare(ann, to, "air");
    });
    await ann.chat.find(/^Your puzzle rating is now 1\d{3} \(\+\d+\)/, start);
  });

  await step("leaving brings the same puzzle back, and a hint is a miss that outlives the sidecar", async () => {
    const left = await deal("/chess puzzle");
    await ann.ask("/chess leave", /./);
    const { game, moves } = await deal("/chess puzzle");
    assert.equal(game.fen(), left.game.fen());
    await ann.ask("/chess hint", /^Your puzzle rating is now \d+ \(-\d+\)/);
    await sidecar.kill();
    await sandbox.startSidecar(server);
    await solve(game, moves, type);
    await ann.ask("/chess puzzle stats", /^Solved: 1 of 2\. Streak: 0\. Best streak: 1\./);
  });

  await step("she solves the puzzle of the day", async () => {
    const { game, moves } = await deal("/chess puzzle daily");
    await ann.chat.find(/^Solve tomorrow's too/, await solve(game, moves, type));
  });
});
