import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { seesNow } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";

const FULL_HEALTH = 20;

function body({ position }: Client): Box {
  return new Box(position.offset(-0.29, 0.01, -0.29).floored(), position.offset(0.29, 1.79, 0.29).floored());
}

scenario("players are looked after while they play", async (sandbox, step) => {
  const server = await sandbox.startServer();
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob, cat] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Cat"),
  ]);
  const homes = [
    { player: ann, home: new Vec3(-6.5, 64, 3.25) },
    { player: bob, home: new Vec3(2.75, 64, -8.5) },
  ];
  for (const { player, home } of homes) {
    await server.teleport(player, home);
    assert.equal(player.flight.allowed, false);
  }
  const match = new Match(server, board, ann, bob);
  await match.start();

  await step("players can fly, and an onlooker can't", async () => {
    await server.teleport(cat, board.beside("a4"));
    for (const player of [ann, bob]) {
      const above = player.position.offset(0, 3, 0);
      await player.flight.to(above);
      const seen = () => cat.bot.players[player.name]?.entity?.position;
      await cat.until(`${player.name} in the air`, () => (seen()?.distanceTo(above) ?? Infinity) < 0.1);
    }
    assert.equal(cat.flight.allowed, false);
  });

  await step("players take no damage, and an onlooker does", async () => {
    await server.ask("damage Ann 5", /invulnerable/);
    await server.ask("damage Cat 5", /^Applied/);
    await cat.until("the damage", () => cat.bot.health === FULL_HEALTH - 5);
    await ann.roundTrip();
    assert.equal(ann.bot.health, FULL_HEALTH);
  });

  await step("Tab completes commands, boards and legal moves", async () => {
    assert.deepEqual(await cat.complete("/chess pl"), ["play"]);
    const clocks = ["10+0", "15+10", "3+2", "30+0", "40/90+30;G/30+30", "5+0", "5+3", "M/30", "none"];
    const terms = [...clocks, "black", "white", "unrated"].sort();
    assert.deepEqual(await cat.complete("/chess play "), [...terms, "park"].sort());
    assert.deepEqual(await cat.complete("/chess play park "), terms);
    assert.deepEqual(await ann.complete("/chess move "), match.game.moves().sort());
  });

  await step("a move that can't be made gets its reason, and changes nothing", async () => {
    await bob.ask("/chess move e5", /^It is not your turn: White is to move\.$/);
    await cat.ask("/chess move e4", /^You are not playing\./);
    await ann.ask("/chess move f1c4", /^The path from f1 to c4 is blocked by the .*pawn on e2\.$/);
    await bob.chat.after(() => match.clickSquare(bob, "e2", "air"), /^It is not your turn/);
    await ann.chat.after(() => match.clickSquare(ann, "e7", "air"), /^Click one of your own pieces first/);
    seesNow(ann, board, match.game);

    await match.clickSquare(ann, "g1", "air");
    await match.bothSee("g1");
    await ann.chat.after(() => match.clickSquare(ann, "g3", "air"), /a knight jumps in an L/);
    seesNow(ann, board, match.game, "g1");
  });

  await step("whoever stands where a piece arrives is moved clear of it", async () => {
    for (const [player, square, move] of [
      [bob, "f3", "Nf3"],
      [cat, "e5", "e5"],
    ] as const) {
      player.flight.land();
      await server.teleport(player, board.beside(square));
      await match.type(move);
      await player.until("room to stand", () => [...body(player)].every((at) => player.blockAt(at) === "air"));
      assert.ok(player.position.distanceTo(board.beside(square)) < board.style.squareSize, `${player.name} went far`);
    }
  });

  await step("afterwards they are back where they were, can't fly, and can be hurt", async () => {
    await match.type("Nc3");
    await match.type("Nc6");
    await bob.flight.to(bob.position.offset(0, 2, 0));
    await ann.ask("/chess resign", /^Give up the game against Bob\?/);
    await ann.ask("/chess resign confirm", /^Ann resigns\. Bob wins as Black/);
    for (const { player, home } of homes) {
      await player.until("the way home", () => player.position.distanceTo(home) < 0.1);
      await player.until("the end of flight", () => !player.flight.allowed && !player.flight.flying);
      await server.ask(`damage ${player.name} 5`, /^Applied/);
      await player.until("the damage", () => player.bot.health === FULL_HEALTH - 5);
    }
  });
});
