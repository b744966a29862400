import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { PATIENT } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { Neighbour, WILDS } from "../harness/neighbour.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually, unless } from "../harness/wait.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { carries } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
const HOME = new Vec3(-20.5, 64, -20.5);
const ROOF = board.bounds.max.y + 1;

function isAt(player: Client, place: Vec3): Promise<unknown> {
  return player.until(`a return to ${place}`, () => player.position.distanceTo(place) < 0.2);
}

function isOnBoard(player: Client): Promise<unknown> {
  return player.until("a place at the board", () => board.bounds.contains(player.position));
}

scenario("a board lends nothing that works beyond it", async (sandbox, step) => {
  const server = await sandbox.startServer();
  await board.create(server);
  const [ann, bob, cat] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Cat"),
  ]);
  const edge = new Vec3(board.bounds.max.x + 0.5, ROOF, 20.5);
  const wall = edge.offset(2, -1, 0).floored();
  await server.setBlock(wall, "dirt");
  await server.teleport(ann, HOME);
  await server.ask("give Ann cobblestone 2", /^Gave/);
  await ann.ask("/chess play", /^You are White, and waiting/);
  await isOnBoard(ann);

  await step("from over the board, nothing beside it can be dug, built on or picked up", async () => {
    await ann.ask("/chess view", /^You can click pieces from up here/);
    await ann.flight.to(edge);
    await ann.hands.dig(wall);
    await ann.inventory.hold("cobblestone");
    await ann.hands.placeOn(wall);
    await server.ask("give Cat emerald", /^Gave/);
    await server.teleport(cat, edge);
    await server.ask("kill Cat", /^Killed/);
    await ann.until("the emerald on the roof", () =>
      Object.values(ann.bot.entities).some(({ name }) => name === "item"),
    );
    await server.teleport(bob, edge);
    await carries(bob, { emerald: 1 });
    assert.deepEqual([bob.blockAt(wall), bob.blockAt(wall.offset(0, 1, 0))], ["dirt", "air"]);
    await carries(ann, { cobblestone: 2 });
  });

  await step("flying off it leads home, with no flight and no shield", async () => {
    const isGone = () => !ann.flight.allowed && ann.position.distanceTo(edge) > 9;
    // On a slow server she gets there first.
    await unless(isGone, () => ann.flight.to(edge.offset(9, 0, 0))).catch(() => {});
    await ann.until("home, without flight", () => !ann.flight.allowed && ann.position.distanceTo(HOME) < 3);
    await server.ask("damage Ann 1", /^Applied/);
  });

  await step("being taken off it leads home too, and the game goes on", async () => {
    await eventually(() =>
      ann.ask("/chess play", /^You are White|within 10 seconds/).then(([answer]) => assert.match(answer, /White/)),
    );
    await server.teleport(bob, HOME.offset(4, 0, 0));
    await bob.ask("/chess play", /^The game has started/);
    const match = new Match(server, board, ann, bob);
    await Promise.all([isOnBoard(ann), isOnBoard(bob)]);
    await match.type("e4");

    await server.ask(`tp Bob ${board.bounds.max.x + 6} 64 20`, /^Teleported/);
    await isAt(bob, HOME.offset(4, 0, 0));
    await bob.ask("/chess play", /^You are Black against Ann/);
    await isOnBoard(bob);
    await match.type("e5");
  });
});

scenario("a game is no way out of danger", async (sandbox, step) => {
  sandbox.configure({
    chess: PATIENT,
    settlers: { ...SHORT_MATCH, players_to_start: 2 },
    players: { join_worlds: ["world"] },
  });
  const server = await sandbox.startServer({ neighbour: true });
  const neighbour = new Neighbour(server);
  await board.create(server);
  const [ann, bob, cat, dan] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Cat"),
    sandbox.join(server, "Dan"),
  ]);
  await ann.ask("/chess ai novice", /^The game has started/);
  const refused = async (player: Client, reason: RegExp) => {
    for (const command of ["/chess watch", "/chess play"]) {
      const [answer] = await player.ask(
        command,
        /^You can't do that.*|^Games can't be joined.*|^You are .*|^No board is free.*/,
      );
      assert.match(answer, reason);
    }
  };
  await server.ask("chess board create yard standard 45 63 110 south", /^Created/);

  await step("not while falling from a height", async () => {
    await server.ask("tp Bob 0 319 0", /^Teleported/);
    // He hangs in mid-fall, however long the answers take.
    const hang = () => {
      bob.bot.physicsEnabled = bob.position.y < 200 || bob.position.y > 310;
    };
    bob.bot.on("move", hang);
    await bob.until("the fall", () => !bob.bot.physicsEnabled);
    await refused(bob, /falling/);
    bob.bot.off("move", hang);
    bob.bot.physicsEnabled = true;
    await ann.chat.find(/^Bob (hit the ground|fell)/);
  });

  await step("not while burning or drowning", async () => {
    await server.setBlock(new Vec3(-10, 64, 0), "fire");
    await server.teleport(cat, new Vec3(-9.5, 64, 0.5));
    await cat.until("the burn", () => cat.bot.health < 20);
    await refused(cat, /on fire/);
    await server.ask("fill -12 64 -2 -8 67 2 water", /^Successfully filled/);
    await eventually(() => refused(cat, /drowning/));
    await server.teleport(cat, HOME);
  });

  await step("not from a world that the owner has not listed", async () => {
    assert.ok(await neighbour.send(dan, WILDS));
    await refused(dan, /from this world/);
    await dan.ask("/set.q", /^Games can't be joined from this world/);
    assert.ok(await neighbour.send(dan, "world"));
  });

  await step("not at two hearts, and a queued player joins when the danger has passed", async () => {
    await bob.ask("/set.q", /joined the queue/);
    await server.ask("set.toteam Bob red", /will be on team/);
    const hurt = performance.now();
    await server.ask("damage Dan 16", /^Applied/);
    await refused(dan, /within 10 seconds/);
    await dan.ask("/set.q", /joined the queue/);
    await dan.until("the island", () => dan.world === "settlers_1");
    assert.ok(performance.now() - hurt > 9000, "Dan was taken out of danger");
    await new Settler(server, bob, "red").landing();
  });
});
