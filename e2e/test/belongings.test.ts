import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { type CrashPoint, KIT, Neighbour, WILDS } from "../harness/neighbour.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";

const OWN = { diamond: 3 };
const HOME = new Vec3(5.5, 64, 5.5);

function isListedAsOwed(server: Server): Promise<void> {
  const from = server.program.log.lines.length;
  return eventually(async () => {
    await server.ask("parlor status", /^Messages:/);
    assert.match(server.program.log.lines.slice(from).join("\n"), /^Still owed their own things: Ann\./m);
  });
}

/** A server with the neighbour, and Ann, who owns diamonds and plays Settlers against bots. */
class Survival {
  server!: Server;
  neighbour!: Neighbour;
  ann!: Client;

  private constructor(private readonly sandbox: Sandbox) {}

  static async open(sandbox: Sandbox, players = {}): Promise<Survival> {
    sandbox.configure({ settlers: { ...SHORT_MATCH, bots: true, points_to_win: 20, resource_timer: 600 }, players });
    const survival = new Survival(sandbox);
    await survival.start();
    await survival.server.teleport(survival.ann, HOME);
    await survival.server.ask("give Ann diamond 3", /^Gave/);
    await survival.server.ask("save-all", /^Saved the game/);
    return survival;
  }

  async start(): Promise<void> {
    this.server = await this.sandbox.startServer({ neighbour: true });
    this.neighbour = new Neighbour(this.server);
    await this.server.askSidecar("set.status", /^Matches/);
    this.ann = await this.sandbox.join(this.server, "Ann");
  }

  async queue(): Promise<void> {
    await this.ann.ask("/set.q", /^You joined the queue/);
    await this.server.ask("set.start", /^Starting a match/);
  }

  async play(): Promise<void> {
    await this.queue();
    await this.isPlaying();
  }

  async isPlaying(): Promise<void> {
    const { ann } = this;
    await ann.until(
      "the island",
      () => ann.world?.startsWith("settlers_") && ann.inventory.count("Crafting") && ann.blockAt(ann.position),
    );
    assert.equal(ann.inventory.count("diamond"), 0);
  }

  async stop(): Promise<void> {
    await this.server.ask("set.stop", /^Stopped the match|^No match is running/);
  }

  async isHome(things: Record<string, number>): Promise<void> {
    await returnsTo(this.ann, "world");
    await carries(this.ann, things);
  }
}

scenario("a player's things are safe beside a plugin that swaps inventories", async (sandbox, step) => {
  const s = await Survival.open(sandbox);

  await step("tokens never become the inventory of the world that she left", async () => {
    await s.play();
    assert.deepEqual(await s.neighbour.stored(s.ann, "world"), OWN);
    await s.stop();
    await s.isHome(OWN);
  });

  await step("nor that of another game mode", async () => {
    await s.neighbour.swapByMode();
    await s.server.ask("gamemode creative Ann", /^Set/);
    await s.server.ask("give Ann bedrock", /^Gave/);
    await s.play();
    await s.ann.until("the match's mode", () => s.ann.bot.game.gameMode === "survival");
    await s.stop();
    await s.isHome({ bedrock: 1 });
    await s.ann.until("her own mode", () => s.ann.bot.game.gameMode === "creative");
    await s.server.ask("gamemode survival Ann", /^Set/);
    await carries(s.ann, OWN);
  });

  await step("a teleport that is refused, in either direction, costs nothing and is tried again", async () => {
    const refusal = (action: () => Promise<void>) =>
      s.server.program.log.after(action, /The neighbour refused to move Ann/);
    await s.neighbour.refuse("from", "world");
    await refusal(() => s.queue());
    await s.ann.roundTrip();
    assert.deepEqual([s.ann.world, s.ann.inventory.tally], ["world", OWN]);
    await s.neighbour.allow();
    await s.isPlaying();

    await s.neighbour.refuse("into", "world");
    await refusal(() => s.stop());
    await s.neighbour.allow();
    await s.isHome(OWN);
  });
});

for (const leaving of [false, true]) {
  scenario(
    `a crash at each step of ${leaving ? "leaving" : "entering"} leaves every item there once`,
    async (sandbox, step) => {
      const s = await Survival.open(sandbox);
      await s.neighbour.swapByMode();
      await s.server.ask("gamemode adventure Ann", /^Set/);
      await s.server.ask("give Ann emerald 2", /^Gave/);
      await s.server.ask("save-all", /^Saved the game/);
      for (const point of ["teleport", "world", "mode"] satisfies CrashPoint[]) {
        await step(`at the ${point}`, async () => {
          if (leaving) {
            await s.play();
          }
          await s.neighbour.crashAt(point, () => (leaving ? s.stop() : s.queue()).catch(() => {}));
          await s.start();
          if (!leaving) {
            await s.isPlaying();
          }
          await s.stop();

          await s.isHome({ emerald: 2 });
          // The neighbour swaps her inventory in the event that comes before the change.
          await s.ann.until("her own mode", () => s.ann.bot.game.gameMode === "adventure");
          assert.deepEqual(await s.neighbour.stored(s.ann, "world"), OWN);
        });
      }
    },
  );
}

scenario("a match is sealed off from the rest of the server", async (sandbox, step) => {
  const s = await Survival.open(sandbox, { match_commands: ["kit", "sell"] });
  const { server, ann, neighbour } = s;
  const bob = await sandbox.join(server, "Bob");
  await ann.ask("/fly", /^Flight on/);
  await s.play();

  await step("flight from elsewhere ends there, and only listed commands work", async () => {
    await ann.until("the end of flight", () => !ann.flight.allowed);
    for (const command of ["/fly", "/HOME", "/tpahere Bob", "/buy"]) {
      await ann.ask(command, /during a match/);
    }
    await ann.ask("/set.status", /^Matches/);
  });

  await step("an outsider can't get in, and she can't be pulled out", async () => {
    assert.equal(await neighbour.send(bob, `${ann.world}`), false);
    await bob.ask("/tpahere Ann", /^Teleport refused/);
    assert.equal(await neighbour.send(ann, WILDS), false);
  });

  await step("a token that gets out by a command that the owner allowed is no use to its buyer", async () => {
    await ann.inventory.hold("Crafting");
    await ann.ask("/sell", /^Sold/);
    await bob.ask("/buy", /^Bought/);
    await carries(bob, {});
  });

  await step("what she is given is kept for afterwards, and what doesn't fit waits", async () => {
    await ann.ask("/kit", /^Kit received/);
    await ann.until("the kit to be put by", () => !ann.inventory.count("cookie"));
    for (let i = 0; i < 2; i++) {
      await server.ask("give Ann stone_sword 18", /^Gave/);
      await ann.roundTrip();
      await ann.until("the swords to be put by", () => !ann.inventory.count("stone_sword"));
    }
    await s.stop();
    await s.isHome({ ...OWN, ...KIT, stone_sword: 33 });
    await isListedAsOwed(server);

    for (let left = 2; left >= 0; left--) {
      await ann.inventory.hold("stone_sword");
      await ann.ask("/sell", /^Sold stone_sword/);
      await carries(ann, { ...OWN, ...KIT, stone_sword: 33 });
    }
    await ann.inventory.hold("stone_sword");
    await ann.ask("/sell", /^Sold stone_sword/);
    await carries(ann, { ...OWN, ...KIT, stone_sword: 32 });
    assert.equal(ann.flight.allowed, true);
  });
});

scenario("nobody's things are stranded", async (sandbox, step) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, bots: true, points_to_win: 20, resource_timer: 600 } });
  let server = await sandbox.startServer();
  let ann = await sandbox.join(server, "Ann");
  const file = join(sandbox.data, "players", `${ann.bot.player.uuid}.json`);
  const hasOwnThingsInFile = () =>
    eventually(() => {
      const { notes, ...saved } = JSON.parse(readFileSync(file, "utf8"));
      assert.match(JSON.stringify(saved), /diamond/);
      assert.doesNotMatch(JSON.stringify(saved), /Crafting/);
      assert.equal(notes.belongings, undefined);
    });
  const isPlaying = () =>
    ann.until("tokens alone", () => ann.inventory.count("Crafting") && !ann.inventory.count("diamond"));
  await server.ask("fill 5 64 5 5 90 5 stone", /^Successfully filled/);
  await server.teleport(ann, new Vec3(5.5, 91, 5.5));
  await server.ask("give Ann diamond 3", /^Gave/);
  await server.askSidecar("set.q Ann", /queue/);
  await server.ask("set.start", /^Starting a match/);
  await isPlaying();

  await step("her file has her own things after a quit, and they are put away again at login", async () => {
    await server.program.log.after(() => ann.quit(), /Ann left the game/);
    await hasOwnThingsInFile();
    ann = await sandbox.join(server, "Ann");
    await isPlaying();
  });

  await step("and after a clean stop", async () => {
    await server.program.kill("SIGTERM");
    await hasOwnThingsInFile();
    server = await sandbox.startServer();
    await server.askSidecar("set.status", /^Matches/);
    ann = await sandbox.join(server, "Ann");
    await isPlaying();
  });

  await step("after a crash the status lists her, and she comes back to safe ground", async () => {
    await eventually(() => assert.match(readFileSync(join(sandbox.data, "owed.json"), "utf8"), /Ann/));
    await server.program.kill();
    server = await sandbox.startServer();
    await server.askSidecar("set.stop", /^Stopped the match/);
    await isListedAsOwed(server);
    await server.ask("fill 5 64 5 5 90 5 air", /^Successfully filled/);

    ann = await sandbox.join(server, "Ann");

    await returnsTo(ann, "world");
    await carries(ann, OWN);
    await ann.until("the ground", () => ann.position.distanceTo(HOME) < 0.2);
    assert.equal(ann.bot.health, 20);
  });
});
