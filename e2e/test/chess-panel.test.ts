import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { Panel } from "../chess/panel.ts";
import { PATIENT } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import { scenario } from "../harness/scenario.ts";

scenario("a game is run from the panel, and nobody types", async (sandbox, step) => {
  sandbox.configure({ chess: PATIENT });
  const server = await sandbox.startServer();
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const panel = new Panel(server, board);
  const match = new Match(server, board, ann, bob);

  await step("Ann sits down, sets the clock and invites everybody", async () => {
    await panel.press(ann, "Play White");
    await panel.shows(ann, /^Play White Ann$/);
    await panel.press(ann, "Clock");
    await ann.hands.choose("5+3");
    await panel.shows(ann, /^White clock Time 5:00$/);
    await bob.chat.after(() => panel.press(ann, "Invite"), /Ann/);
  });

  await step("Bob is shown those terms, and takes the other seat", async () => {
    await bob.chat.after(() => panel.press(bob, "Play Black"), /^Ann is waiting at park, on these terms: .*5:00/);
    await bob.chat.after(() => panel.press(bob, "Accept"), /^The game has started/);
    await panel.shows(bob, /^Chess park White to move$/);
    await panel.shows(bob, /^White clock Time 5:00$/);
    await panel.shows(bob, /^Black clock Time 5:00$/);
  });

  await step("a move is taken back by consent", async () => {
    await match.click("f3", "frame");
    await panel.shows(bob, /^Last move 1\. f3 f2 to f3$/);
    await panel.press(ann, "Takeback");
    await panel.shows(bob, /^Accept White asks for a takeback$/);
    await panel.press(bob, "Accept");
    match.game.undo();
    await match.bothSee();
  });

  await step("White's clock runs once both have moved", async () => {
    await match.click("e4", "frame");
    await match.click("e5", "frame");
    await panel.shows(bob, /^White clock Time (5:0[0-2]|[0-4]:\d\d)$/);
    await panel.shows(bob, /^Black clock Time 5:03$/);
  });

  await step("a draw is offered and declined", async () => {
    await match.click("Nf3", "frame");
    await match.click("Nc6", "frame");
    await panel.press(bob, "Draw");
    await panel.shows(ann, /^Decline Black offers a draw$/);
    await bob.chat.after(() => panel.press(ann, "Decline"), /^Ann declines the draw/);
  });

  await step("Bob resigns, once he has confirmed it", async () => {
    await panel.press(bob, "Resign");
    await bob.hands.choose("Play on");
    await match.click("Bb5", "frame");
    await panel.press(bob, "Resign");
    await bob.hands.choose("Resign");
    await panel.shows(ann, /^Chess park White won 1-0$/);
  });

  await step("the game is rated and kept", async () => {
    await server.ask("chess top", /^1\. Ann 1016 /);
    const { input } = await server.ask("chess pgn 1", /1-0$/);
    assert.equal(input, "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0");
  });
});
