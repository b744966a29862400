import assert from "node:assert/strict";
import { scenario } from "../harness/scenario.ts";
import { eventually, until } from "../harness/wait.ts";
import { HEXES, type Place, planOpening } from "../settlers/island.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo, shows } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

const LOBBY = "settlers_lobby";
/** A bot looks round the island on foot before it settles, which takes most of a minute even on an idle machine. */
const SCOUTING_MS = 400_000;

scenario("a lone player has a match against bots", async (sandbox, step) => {
  const settings = { ...SHORT_MATCH, bots: true, queue_wait: 2, points_to_win: 10, resource_timer: 5, robber_mobs: 2 };
  sandbox.configure({ settlers: { ...settings, bot_strength: "hard" } });
  const server = await sandbox.startServer({ world: LOBBY });
  await server.askSidecar("set.status", /^Matches/);
  const ann = await sandbox.join(server, "Ann");
  const blue = new Settler(server, ann, "blue");
  const nearest = (kind: string) => ann.bot.nearestEntity(({ name }) => name === kind);
  let visits = 0;
  /** Goes from hex to hex until an entity of a kind is in sight, and then to where it is. */
  const approach = (kind: string) =>
    eventually(async () => {
      const entity = nearest(kind);
      const { x, y, z } = entity?.position ?? (HEXES[visits++ % HEXES.length] as Place).marker.offset(0.5, 1, 0.5);
      await server.ask(`tp Ann ${x} ${y} ${z}`, /^Teleported Ann/);
      await ann.roundTrip();
      assert.ok(entity, `no ${kind} is in sight`);
      return entity;
    });

  await step("the lobby says how to play, and bots take the other teams", async () => {
    await ann.chat.find(/^To play Settlers, type \/set\.q/);
    const [, team] = await ann.ask("/set.q", /^You are on team (\w+)/);
    await ann.until("the island", () => ann.world === "settlers_1");
    for (const colour of ["Blue", "Red", "Brown", "White"]) {
      await shows(ann, `${colour}: 0/10`);
    }
    if (team !== "Blue") {
      await server.ask("set.toteam Ann blue", /^Sent Ann/);
    }
    await blue.landing();
  });

  await step("once she has placed her opening pieces, the bots scout and build", async () => {
    await blue.emptyChest("Settlement");
    await blue.playOpening(planOpening(HEXES));
    const bot = await approach("villager");
    const start = bot.position.clone();
    await ann.until("the bot to walk", () => bot.position.distanceTo(start) > 1);
    const built = () => ann.chat.lines.some((line) => /^(red|brown|white)_bot built a settlement/.test(line));
    await until("a bot's settlement", built, SCOUTING_MS);
  });

  await step("a bot that is clicked trades", async () => {
    await ann.inventory.hold("Crafting");
    await eventually(async () => {
      await ann.hands.touch(await approach("villager"));
      assert.match(`${ann.inventory.menu?.title}`, /^Trade with (red|brown|white)_bot$/);
    });
    await ann.inventory.closeMenu();
  });

  await step("the robber's mobs attack", async () => {
    let attacked = false;
    ann.bot._client.on("damage_event", (hit: { entityId: number; sourceCauseId: number }) => {
      attacked ||= hit.entityId === ann.bot.entity.id && ann.bot.entities[hit.sourceCauseId - 1]?.name === "husk";
    });
    await eventually(async () => {
      await approach("husk");
      assert.ok(attacked && ann.bot.health < 20, "no husk has hurt Ann");
    });
  });

  await step("when she leaves, she is in the lobby, whole and empty-handed, and the match is over", async () => {
    ann.bot.chat("/set.leave");
    await returnsTo(ann, LOBBY);
    await carries(ann, {});
    await ann.until("her own health", () => ann.bot.health === 20);
    await server.askSidecar("set.status", /^Matches: 0\/3/);
  });
});
