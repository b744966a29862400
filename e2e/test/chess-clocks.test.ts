import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Panel } from "../chess/panel.ts";
import { PATIENT } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import { TEN_MOVES, typeMoves } from "../chess/typing.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

scenario("a flag falls", async (sandbox, step) => {
  sandbox.configure({ chess: { ...PATIENT, victory_commands: ["gamemode adventure {player}"] } });
  const server = await sandbox.startServer();
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const panel = new Panel(server, board);

  await step("a challenge with a clock is accepted, and both move ten times", async () => {
    await bob.chat.after(() => ann.bot.chat("/chess challenge Bob white M/20"), /Ann challenges you/);
    await bob.ask("/chess accept", /^The game has started\. You are Black/);
    await typeMoves(ann, bob, TEN_MOVES);
  });

  await step("Ann's time runs out before everybody's eyes", async () => {
    await panel.shows(bob, /^White clock Time 0:[01]\d$/);
    await eventually(() => assert.match(bob.hud.sidebar.join(), /Ann 0:[01]\d,.*Bob 0:20$/));
    await bob.chat.find(/^Ann has run out of time\. Bob wins as Black, 0-1\.$/);
    await panel.shows(bob, /^Chess park Black won 0-1$/);
    await ann.ask("/chess move Nf3", /^You are not playing/);
  });

  await step("Bob gets the rating and the owner's reward", async () => {
    await bob.ask("/chess stats", /^You are rated 1016, in place 1 of 2/);
    await bob.until("the reward", () => bob.bot.game.gameMode === "adventure");
  });
});
