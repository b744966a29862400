import assert from "node:assert/strict";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { type Tag, wordsOf } from "../harness/text.ts";
import { eventually } from "../harness/wait.ts";
import { CORNERS } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

/** Minecraft's numbers for these colours. */
const [GOLD, BLUE] = [6, 9];

/** Returns a probe of the colour that a client has for each name. */
function watchColours({ bot }: Client): () => Record<string, number> {
  const teams = new Map<string, [string, number][]>();
  bot._client.on("teams", (packet: { team: string; formatting: number; players?: string[] }) => {
    teams.set(packet.team, packet.players?.map((name) => [name, packet.formatting]) ?? []);
  });
  return () => Object.fromEntries([...teams.values()].flat());
}

/** Returns a probe of the names on a client's map. */
function watchMarks({ bot }: Client): () => string[] {
  let marks: string[] = [];
  bot._client.on("map", ({ icons }: { icons?: { displayName?: Tag }[] }) => {
    marks = icons?.map(({ displayName }) => wordsOf(displayName)).filter(Boolean) ?? marks;
  });
  return () => marks;
}

/** Strikes one blow, and returns whether it hurt. */
async function hits(attacker: Client, victim: Client): Promise<boolean> {
  const { id } = victim.bot.entity;
  let hurt = false;
  const note = (hit: { entityId: number; sourceCauseId: number }) => {
    hurt ||= hit.entityId === id && hit.sourceCauseId - 1 === attacker.bot.entity.id;
  };
  await attacker.until(`a sight of ${victim.name}`, () => attacker.bot.entities[id]);
  victim.bot._client.on("damage_event", note);
  attacker.bot._client.write("attack", { entityId: id });
  await attacker.roundTrip();
  await victim.roundTrip();
  victim.bot._client.off("damage_event", note);
  return hurt;
}

async function missed(client: Client, words: RegExp): Promise<void> {
  await client.roundTrip();
  assert.doesNotMatch(client.chat.lines.join("\n"), words);
}

scenario("a match with PvP is fair, and keeps to itself", async (sandbox, step) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, resource_timer: 86400, pvp: true, respawn_protection: 600 } });
  const server = await sandbox.startServer();
  const [ann, bob, cy, sue] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Cy"),
    sandbox.join(server, "Sue"),
  ]);
  const [blue, brown] = [new Settler(server, ann, "blue"), new Settler(server, bob, "brown")];
  const [annsColours, suesColours, annsMarks] = [watchColours(ann), watchColours(sue), watchMarks(ann)];
  const inland = (CORNERS[23] ?? assert.fail("no such corner")).marker.offset(0, 1, 0);

  await step("names have their team's colour in the match alone, and the map shows a teammate", async () => {
    await begin(blue, brown, new Settler(server, cy, "blue"));
    await eventually(() => assert.deepEqual(annsColours(), { Ann: BLUE, Bob: GOLD, Cy: BLUE }));
    await eventually(() => assert.deepEqual(annsMarks(), ["Cy"]));
    await sue.roundTrip();
    assert.deepEqual(suesColours(), {});
  });

  await step("chat passes neither out of the match nor into it", async () => {
    await bob.chat.after(() => ann.bot.chat("ore for sale"), /^<Ann> ore for sale$/);
    await sue.ask("anybody there", /^<Sue> anybody there$/);
    await Promise.all([missed(sue, /ore for sale/), missed(ann, /anybody there/)]);
  });

  await step("outside a match there is one map to be had, of the land around", async () => {
    await server.ask("give Sue diamond 3", /^Gave/);
    await sue.ask("/set.givemap", /^You have a map of the land around you/);
    await sue.ask("/set.givemap", /^You have a map of the land around you/);
    await carries(sue, { diamond: 3, Map: 1 });
    await sue.until("land on the map", () => sue.hud.map?.some((colour) => colour !== 0));
  });

  await step("in her camp a player can neither be hurt nor hurt a raider, and inland both can", async () => {
    await ann.hud.hints.find(/^In your camp you can't be hurt/);
    await bob.hud.hints.find(/^In your camp you can't be hurt/);
    await bob.hud.hints.after(() => server.teleport(bob, ann.position), /^You are no longer safe/);
    assert.deepEqual([await hits(bob, ann), await hits(ann, bob)], [false, false]);

    await ann.hud.hints.after(() => blue.standAt(inland), /^You are no longer safe/);
    await brown.standAt(inland.offset(1, 0, 0));
    await eventually(async () => assert.ok(await hits(bob, ann)));
    await eventually(async () => assert.ok(await hits(ann, bob)));
  });

  await step("only the match hears of her death, and she is then safe and harmless anywhere", async () => {
    await ann.hud.hints.after(async () => {
      await bob.chat.after(() => server.ask("kill Ann", /^Killed/), /^Ann was killed/);
    }, /^For a moment you can't be hurt/);
    await blue.landing();
    await missed(sue, /Ann was killed/);

    await blue.standAt(inland);
    assert.deepEqual([await hits(bob, ann), await hits(ann, bob)], [false, false]);
  });

  await step("a spectator is not seen, and can pass no tip", async () => {
    sue.bot.chat("/set.spectate");
    await sue.until("the island", () => sue.world === ann.world && sue.bot.game.gameMode === "spectator");
    // Out of sight and back, so that the server works out afresh whom she sees.
    await server.teleport(sue, inland.offset(-110.5, 30, 0.5));
    await server.teleport(sue, inland.offset(0.5, 0, 0.5));
    await sue.until("a sight of Ann", () => sue.bot.entities[ann.bot.entity.id]);
    await ann.until("no sight of Sue", () => !ann.bot.entities[sue.bot.entity.id]);

    await sue.ask("take the clay", /^<Sue> take the clay$/);
    await sue.ask("/set.all take the clay", /^\[all\] Sue: take the clay$/);
    await sue.ask("/set.team take the clay", /not playing/);
    await sue.ask("/msg Ann take the clay", /^You can't use that command during a match/);
    await missed(ann, /take the clay/);
    await sue.chat.after(() => ann.bot.chat("who is watching"), /^<Ann> who is watching$/);
  });

  await step("afterwards names and chat are the server's again, and the lent map is gone", async () => {
    await server.ask("set.stop", /^Stopped the match/);
    await Promise.all([returnsTo(ann, "world"), returnsTo(sue, "world")]);
    await eventually(() => assert.deepEqual(annsColours(), {}));
    await carries(sue, { diamond: 3 });
    await ann.chat.after(() => sue.bot.chat("well played"), /^<Sue> well played$/);
  });
});
