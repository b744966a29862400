import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";
import { Walker } from "../settlers/walker.ts";

/** Sized for a slow machine, like any wait. */
const PATIENCE_MS = 400_000;
/** The particles of one drawing of the pointer. */
const POINTER_PARTICLES = 52;

const around = (at: Vec3, reach: number, below: number, above: number) =>
  new Box(at.offset(-reach, -below, -reach), at.offset(reach, above, reach));

/** Somebody who has never played, and does whatever the bar says, where the particles are. */
class Newcomer {
  private readonly legs: Walker;

  constructor(private readonly client: Client) {
    this.legs = new Walker(client);
  }

  /** Looks at the bar, and takes one step towards what it says. A step that comes to nothing is taken again. */
  async step(): Promise<void> {
    const { client } = this;
    const advice = `${client.hud.banner}`;
    const piece = /your (settlement|road)\b(?! with)/.exec(advice.replace(/beside your hut or road/, ""))?.[1];
    const raw = /harvest \d+ (log|clay)/.exec(advice)?.[1];
    if (/^You can craft a road/.test(advice)) {
      await client.inventory.hold("Crafting");
      await client.hands.use();
      await this.choose(/^Road$/);
    } else if (raw) {
      await this.harvest(raw === "log" ? /_log$/ : /^clay$/, raw === "log" ? "Wooden axe" : "Wooden shovel");
    } else if (/chest/.test(advice)) {
      await this.click("Crafting", () => this.choose(/^Take all/));
    } else if (/^Refine/.test(advice)) {
      await this.click("Crafting", () => this.choose(/log/.test(advice) ? /^Refine plank/ : /^Refine brick/));
    } else {
      assert.ok(piece, `${client.name} doesn't know how to follow "${advice}"`);
      await this.click(piece === "road" ? "Road" : "Settlement", () => this.soon(() => client.hud.banner !== advice));
    }
  }

  /** Returns the block under the particles, unless the bar changes first. */
  private async pointer(): Promise<Vec3 | undefined> {
    const { particles, hud } = this.client;
    const [advice, from] = [hud.banner, particles.length];
    const drawn = () => particles.length >= from + POINTER_PARTICLES;
    await this.client.until("the pointer", () => drawn() || hud.banner !== advice);
    const latest = particles.slice(-POINTER_PARTICLES);
    return hud.banner === advice ? latest.reduce((a, b) => a.min(b)).floored() : undefined;
  }

  private async click(item: string, then: () => Promise<unknown>): Promise<void> {
    const { client } = this;
    const advice = client.hud.banner;
    const place = await this.pointer();
    if (place && (await this.goTo((feet) => around(place, 1, 1, 1).contains(feet), place))) {
      if (client.hud.banner?.replace(/ \(.*/, "") === advice?.replace(/ \(.*/, "") && this.isInReach(place)) {
        await client.inventory.hold(item);
        await client.hands.placeOn(place);
        await then();
      }
    }
  }

  private async harvest(wanted: RegExp, tool: string): Promise<void> {
    const { client } = this;
    const hex = await this.pointer();
    const targetAt = (feet: Vec3) =>
      hex && feet.xzDistanceTo(hex) < 13 && [...around(feet, 1, 1, 1)].find((at) => this.isUntried(at, wanted));
    const target = hex && (await this.goTo(targetAt, hex)) && targetAt(client.position.offset(0, 0.6, 0).floored());
    if (target) {
      const advice = client.hud.banner;
      this.tried.add(`${target}`);
      await client.inventory.hold(client.inventory.count(tool) ? tool : "Crafting");
      await client.hands.dig(target);
      await this.soon(() => client.hud.banner !== advice);
    }
  }

  private readonly tried = new Set<string>();

  private isUntried(at: Vec3, wanted: RegExp): boolean {
    return wanted.test(`${this.client.blockAt(at)}`) && !this.tried.has(`${at}`);
  }

  /** Walks to a place that is wanted, or else on towards it, through a door if there is no other way. */
  private async goTo(wanted: (feet: Vec3) => unknown, towards: Vec3): Promise<boolean> {
    const { client, legs } = this;
    if (await legs.walkTo(wanted)) {
      return true;
    }
    if (await legs.approach(towards)) {
      return false;
    }
    const doorAt = (feet: Vec3) => [...around(feet, 1, 0, 0)].find((at) => client.blockAt(at)?.startsWith("iron_door"));
    const here = client.position;
    const door =
      (await legs.walkTo((feet) => feet.xzDistanceTo(here) < 9 && doorAt(feet))) &&
      doorAt(client.position.offset(0, 0.6, 0).floored());
    if (door && this.isInReach(door)) {
      const before = client.position;
      await client.hands.placeOn(door);
      await this.soon(() => client.position.xzDistanceTo(before) > 0.5);
    }
    return false;
  }

  private isInReach(place: Vec3): boolean {
    return this.client.position.distanceTo(place) < 4;
  }

  private async choose(button: RegExp): Promise<void> {
    const { inventory, hud } = this.client;
    const advice = hud.banner;
    if (await this.soon(() => inventory.menu?.buttons.some(({ name }) => button.test(name)))) {
      await inventory.press(button);
      await this.soon(() => hud.banner !== advice);
    }
    if (inventory.menu) {
      await inventory.closeMenu();
    }
  }

  /** Gives a click a moment to have its effect, and says whether it did. */
  private soon(done: () => unknown): Promise<boolean> {
    return eventually(() => assert.ok(done(), "nothing happened"), 3000).then(
      () => true,
      () => false,
    );
  }
}

scenario("a newcomer walks from the wreck to their first crafted road, by what the game shows", async (sandbox) => {
  const easy = { tree_difficulty: 0, clay_difficulty: 0, refine_amount: 1, tool_drop_chance: 0, rare_drop_chance: 0 };
  const quiet = { bots: false, robber_mobs: 0, resource_timer: 86400 };
  sandbox.configure({ settlers: { ...easy, ...quiet, hex_radius: 16, players_to_start: 1, game_start_countdown: 0 } });
  const server = await sandbox.startServer();
  await server.askSidecar("set.status", /^Matches/);
  const ann = await sandbox.join(server, "Ann");
  await ann.ask("/set.q", /^You are on team/);
  await ann.until("the wreck", () => ann.world === "settlers_1" && ann.blockAt(ann.position) && ann.hud.banner);
  let sawSign = false;
  ann.bot._client.on("entity_metadata", (packet: unknown) => {
    sawSign ||= /Free corner.* in 36/.test(JSON.stringify(packet));
  });

  const newcomer = new Newcomer(ann);
  await eventually(async () => {
    await newcomer.step();
    const crafted = ann.chat.lines.includes("You crafted 1 road.");
    assert.ok(crafted, `Ann is at ${ann.position}, and her bar says "${ann.hud.banner}"`);
  }, PATIENCE_MS);

  assert.ok(sawSign, "no corner showed its numbers");
  assert.equal(ann.chat.lines.filter((line) => line === "You built a settlement.").length, 2);
});
