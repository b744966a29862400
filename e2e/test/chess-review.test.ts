import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { allSee } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

const MOVES = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"];

function after(moves: string[]): Chess {
  const game = new Chess();
  for (const move of moves) {
    game.move(move);
  }
  return game;
}

scenario("a player reviews a game while another watches", async (sandbox, step) => {
  sandbox.configure({ chess: { think_time: 0.2 } });
  const server = await sandbox.startServer({ sidecar: false });
  let sidecar = await sandbox.startSidecar(server);
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  await ann.ask("/chess play park", /Invite everybody/);
  await bob.ask("/chess play park", /^The game has started/);
  for (const [ply, move] of MOVES.entries()) {
    await (ply % 2 ? bob : ann).ask(`/chess move ${move}`, new RegExp(`${move} \\(`));
  }

  const bothSee = (pattern: RegExp, read: (client: Client) => string | undefined) =>
    eventually(() => {
      for (const client of [ann, bob]) {
        assert.match(read(client) ?? "", pattern);
      }
    });
  const bar = ({ hud }: Client) => hud.banner;
  const sidebar = ({ hud }: Client) => hud.sidebar.join("\n");

  await step("the loser opens it, and is told of the blunder", async () => {
    await bob.ask("/chess review", /^You are reviewing game 1: Ann - Bob, 1-0/);
    await ann.ask("/chess watch Bob", /^You are watching\. Bob is reviewing game 1/);
    await bob.chat.find(/^Black: .* blunders 1\. .*\[3\.\.\. Nf6\?\?\]/);
    await bob.until("the buttons below the summary", () => bob.chat.lines.at(-1)?.includes("[Summary]"));
  });

  await step("both see each step on the board and the screen, and nothing in chat", async () => {
    const lines = bob.chat.lines.length;
    bob.bot.chat("/chess review end");
    await allSee([ann, bob], board, after(MOVES));
    bob.bot.chat("/chess review back");
    await bothSee(/White mates in 1$/, bar);
    await bothSee(/» 3\.\.\. Nf6\?\?[\s\S]* was better\./, sidebar);
    await bob.hud.hints.find(/^3\.\.\. Nf6 is a blunder\./);
    assert.deepEqual(bob.chat.lines.slice(lines), []);
  });

  await step("another move is tried", async () => {
    bob.bot.chat("/chess review try");
    await allSee([ann, bob], board, after(MOVES.slice(0, 5)));
    await bob.ask("/chess move a6", /^3\.\.\. a6 is a blunder\. \[Try again\]/);
    await allSee([ann, bob], board, after([...MOVES.slice(0, 5), "a6"]));
  });

  await step("the review outlives the sidecar", async () => {
    await sidecar.kill();
    sidecar = await sandbox.startSidecar(server);
    bob.bot.chat("/chess review return");
    await bothSee(/» 3\.\.\. Nf6\?\?/, sidebar);
  });

  await step("leaving clears both screens, and the next review has the analysis at once", async () => {
    await bob.ask("/chess leave", /./);
    await bothSee(/^$/, (client) => `${bar(client) ?? ""}${sidebar(client)}`);
    const from = ann.chat.lines.length;
    await ann.ask("/chess review", /^Black: .* blunders 1\./);
    assert.doesNotMatch(ann.chat.lines.slice(from).join("\n"), /analysing/);
  });
});
