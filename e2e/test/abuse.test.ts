import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { HEXES, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, changing, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

const [CLICK, SHIFT_CLICK, NUMBER_KEY, THROW, DRAG] = [0, 1, 2, 4, 5];
const [GRID, HELMET, STORAGE, OFF_HAND, OUTSIDE] = [1, 5, 9, 45, -999];
const OFF_HAND_KEY = 40;
const TOO_MUCH = /^That was too much at once/;

/** The server hangs up on a client that gets a thousand packets ahead. */
const BURST = 50;
const MOST_BURSTS = 2000;
const REGROWTH_MS = 500;

/** Does something as fast as the server will hear of it, until some play is over. */
async function flood(client: Client, play: Promise<unknown>, act: () => void): Promise<void> {
  let over = false;
  const end = () => {
    over = true;
  };
  void play.then(end, end);
  for (let bursts = 0; bursts < MOST_BURSTS && (!over || bursts < 10); bursts++) {
    for (let i = 0; i < BURST; i++) {
      act();
    }
    await client.roundTrip();
  }
  // A share grows back with time alone, and a slow machine only makes that longer.
  await sleep(REGROWTH_MS);
}

scenario("a player who means harm does none", async (sandbox, step) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, resource_timer: 600 } });
  const server = await sandbox.startServer();
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob, eve] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Eve"),
  ]);
  const wire = eve.bot._client;
  const typeWildly = (command: string) => {
    wire.write("chat_command", { command });
    wire.write("tab_complete", { transactionId: -1, text: `/${command} ` });
  };
  const othersNoticedNothing = () => {
    const trouble = /too much|not available|interrupted|paused/i;
    assert.deepEqual(
      [...ann.chat.lines, ...bob.chat.lines].filter((line) => trouble.test(line)),
      [],
    );
    assert.equal(server.program.log.lines.filter((line) => /Connected to sidecar/.test(line)).length, 1);
  };

  await step("two play chess while a third floods their board with clicks, commands and Tab", async () => {
    const match = new Match(server, board, ann, bob);
    await match.start();
    await server.teleport(eve, board.beside("a4"));
    await eve.hands.click(board.beside("b4").offset(0, -0.5, 0));
    const play = (async () => {
      await match.click("e4", "air");
      await match.click("e5", "air");
      await match.type("Nf3");
    })();
    await flood(eve, play, () => {
      eve.bot.swingArm("right");
      typeWildly("chess fen park");
    });
    await play;

    await eve.chat.find(TOO_MUCH);
    othersNoticedNothing();
    await server.ask("chess abort park", /park/);
  });

  const [blue, rogue] = [new Settler(server, ann, "blue"), new Settler(server, eve, "red")];
  await step("one builds in Settlers while another floods the match with menu clicks", async () => {
    await server.ask("give Eve diamond 3", /^Gave/);
    await begin(blue, rogue);
    await Promise.all([blue.emptyChest("Settlement"), rogue.emptyChest("Settlement")]);
    await rogue.openBook();
    const { slot } = await eve.inventory.button(/^City$/);
    const from = eve.chat.lines.length;
    const play = blue.playOpening(planOpening(HEXES));
    await flood(eve, play, () => eve.inventory.send(slot, CLICK, 0));
    await play;

    await eve.chat.find(TOO_MUCH, from);
    othersNoticedNothing();
  });

  const slotOf = (name: string) => eve.inventory.stacks.find((stack) => stack.name === name)?.slot ?? assert.fail(name);
  const send = (...clicks: [number, number, number][]) => {
    for (const click of clicks) {
      eve.inventory.send(...click);
    }
    return eve.roundTrip();
  };

  await step("no click, drag or key puts a token in a menu, the crafting grid or the armour", async () => {
    const belowMenu = eve.bot.currentWindow?.hotbarStart ?? assert.fail("no menu is open");
    const before = eve.inventory.stacks;
    await send([belowMenu, SHIFT_CLICK, 0], [belowMenu, CLICK, 0], [belowMenu - 28, NUMBER_KEY, 0]);
    await eve.inventory.closeMenu();
    const road = slotOf("Road");
    await send([GRID, NUMBER_KEY, 0], [HELMET, NUMBER_KEY, 0], [road, CLICK, 0], [GRID, CLICK, 0], [HELMET, CLICK, 0]);
    await send([OUTSIDE, DRAG, 0], [GRID, DRAG, 1], [OUTSIDE, DRAG, 2], [road, CLICK, 0]);
    assert.deepEqual(eve.inventory.stacks, before);
  });

  await step("a throw takes a token from her account, and a death neither loses nor doubles one", async () => {
    await changing(eve, { Plank: -1 }, () => send([slotOf("Plank"), THROW, 0]));
    await changing(eve, {}, async () => {
      let respawned = false;
      eve.bot.once("respawn", () => {
        respawned = true;
      });
      await server.ask("kill Eve", /^Killed/);
      await eve.until("a new life", () => respawned && eve.bot.health > 0);
      await rogue.landing();
    });
  });

  await step("with tokens in the off hand and on the cursor, she quits, and takes none home", async () => {
    await server.ask("set.givemap Eve", /has a map/);
    const [first, second] = await eve.until("two tokens", () => {
      const slots = eve.inventory.stacks.map(({ slot }) => slot).filter((slot) => slot >= STORAGE);
      return slots.length > 1 ? (slots as [number, number]) : undefined;
    });
    await send([first, NUMBER_KEY, OFF_HAND_KEY], [second, CLICK, 0]);
    await eve.until("the off hand", () => eve.bot.inventory.slots[OFF_HAND]);
    await server.program.log.after(() => eve.quit(), /Eve left the game/);
    await server.ask("set.stop", /^Stopped the match/);

    const again = await sandbox.join(server, "Eve");
    await returnsTo(again, "world");
    await again.inventory.closeMenu();
    await carries(again, { diamond: 3 });
  });

  await step("a name and chat of markup are shown as they were typed", async () => {
    const name = "<red>@a'\"";
    const mal = await sandbox.join(server, name);
    await ann.chat.after(() => mal.bot.chat("/set.all <b>hi</b> <0>"), /^\[all\] <red>@a'": <b>hi<\/b> <0>$/);
    await mal.ask("/chess board delete park", /^You need the permission chess\.board\.delete/);
  });

  await step("no secret is in the log", async () => {
    for (const [file, key] of [
      ["link.json", "password"],
      ["state/login.json", "Password"],
    ] as const) {
      const secret: string = JSON.parse(readFileSync(join(sandbox.data, file), "utf8"))[key];
      assert.match(secret, /^\w{20}/);
      assert.ok(!server.program.log.lines.join("\n").includes(secret), `the log has the secret in ${file}`);
    }
  });
});
