import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { sees } from "../chess/oracle.ts";
import { Panel } from "../chess/panel.ts";
import { stockStyle } from "../chess/style.ts";
import { scenario } from "../harness/scenario.ts";

scenario("a player meets the computer", async (sandbox, step) => {
  sandbox.configure({ chess: { think_time: 1 } });
  const server = await sandbox.startServer({ sidecar: false });
  let sidecar = await sandbox.startSidecar(server);
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const ann = await sandbox.join(server, "Ann");
  const game = new Chess();

  /** Makes a move, and waits for the reply, which chess.js must find legal, to show in the blocks. */
  const exchange = async (san: string, meanwhile?: () => Promise<void>) => {
    const from = ann.chat.lines.length;
    await ann.ask(`/chess move ${san}`, /\(Ann, /);
    game.move(san);
    await meanwhile?.();
    const [, reply] = await ann.chat.find(/(\S+) \(Computer /, from);
    game.move(`${reply}`);
    await sees(ann, board, game);
  };

  await step("it answers at the level chosen on the panel", async () => {
    await new Panel(server, board).press(ann, "Computer");
    await ann.hands.choose("Level 1: beginner");
    await ann.chat.find(/^The game has started\. You are White against Computer \(beginner\)/);
    await exchange("e4");
  });

  await step("it grants a takeback", async () => {
    await ann.ask("/chess takeback", /^You take back e4/);
    game.reset();
    await sees(ann, board, game);
    await exchange("Nf3");
    await exchange("Nc3");
    await ann.ask("/chess resign confirm", /^Ann resigns/);
  });

  await step("its top level mates a player who lets it", async () => {
    const fen = "r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w - - 0 1";
    await ann.ask(`/chess setup ${fen}`, /position/);
    await ann.ask("/chess ai expert", /^The game has started/);
    game.load(fen);
    await exchange("b3");
    await ann.chat.find(/^Checkmate! Computer \(expert\) wins as Black/);
    await ann.ask("/chess stats", /^Against the computer: 0 won, 0 drawn, 2 lost/);
  });

  await step("it goes on after the sidecar is killed on its turn", async () => {
    await ann.ask("/chess ai expert", /^The game has started/);
    game.reset();
    await exchange("e4", async () => {
      await sidecar.kill();
      sidecar = await sandbox.startSidecar(server);
    });
  });
});
