import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { MAP_SIDE } from "../harness/hud.ts";
import { Neighbour } from "../harness/neighbour.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { wordsOf } from "../harness/text.ts";
import { eventually, FatalError } from "../harness/wait.ts";
import { carries } from "../settlers/oracle.ts";

const ON_PAPER = Boolean(process.env.PAPER_JAR);
const SCRATCH = "parlor_selftest";
const BULLSEYE = new Vec3(10.5, 67.5, 14.01);
const WALL = new Vec3(7.5, 67.5, 14.01);
const AWAITED = /The self-test waits for its operator/;
const DAY_TICKS = 24_000;
const NOON = 6000;
/** The attribute is half the walking speed. */
const QUICK = 0.15;
const DROP_ITEM = 4;
const SERVER = { operators: ["Ann", "Bob"], neighbour: !ON_PAPER };
/** The checks that need nobody come first, and take a slow machine a while. */
const FIRST_QUESTION_MS = 240_000;

/** Follows a player's chat, one of the self-test's prompts after another. */
class Prompts {
  private from = 0;

  constructor(private readonly client: Client) {}

  /** Returns what the first group of the pattern matched. */
  async next(prompt: RegExp, patienceMs?: number): Promise<string | undefined> {
    const { chat } = this.client;
    const { input } = await chat.find(new RegExp(`${prompt.source}|^The report is in`), this.from, patienceMs);
    if (!prompt.test(input)) {
      throw new FatalError(`the self-test ended before ${prompt}:\n${chat.lines.join("\n")}`);
    }
    this.from = chat.lines.indexOf(input, this.from) + 1;
    return prompt.exec(input)?.[1];
  }

  /** Says yes only once the client has been sent what it is asked about. */
  async confirm(question: RegExp, isTrue: () => unknown = () => true): Promise<void> {
    await this.next(question);
    await eventually(isTrue);
    this.client.bot.chat("/parlor selftest answer yes");
  }
}

/** The report's rows that have a verdict, by their checks. */
function rows(sandbox: Sandbox, verdict: string): Record<string, string> {
  const found = reportOf(sandbox).matchAll(new RegExp(`^${verdict} +(\\w+) +(.*)`, "gm"));
  return Object.fromEntries([...found].map(([, check, words]) => [check, words]));
}

function reportOf(sandbox: Sandbox): string {
  return readFileSync(join(sandbox.data, "selftest.txt"), "utf8");
}

function assertNoScratchWorld(sandbox: Sandbox): void {
  const files = readdirSync(sandbox.folder, { recursive: true, encoding: "utf8" });
  assert.deepEqual(
    files.filter((path) => path.includes(SCRATCH)),
    [],
  );
}

async function arrive(sandbox: Sandbox, server: Server): Promise<Client> {
  await server.askSidecar("parlor rooms", /^No room is set aside/);
  const ann = await sandbox.join(server, "Ann");
  await server.ask("give Ann diamond 3", /^Gave/);
  return ann;
}

scenario("an operator passes the self-test", async (sandbox, step) => {
  let server = await sandbox.startServer(SERVER);
  let ann = await arrive(sandbox, server);
  const bob = await sandbox.join(server, "Bob");
  const prompts = new Prompts(ann);
  const bobs = new Prompts(bob);
  let markers: string[] = [];
  let annsColour: unknown;
  let clocks: number[] = [];
  ann.bot._client.on("map", ({ icons }: { icons?: { displayName?: Parameters<typeof wordsOf>[0] }[] }) => {
    markers = icons?.map(({ displayName }) => wordsOf(displayName)) ?? markers;
  });
  ann.bot._client.on("update_time", ({ clockUpdates }: { clockUpdates: { totalTicks: bigint }[] }) => {
    clocks = clockUpdates.length > 0 ? clockUpdates.map(({ totalTicks }) => Number(totalTicks) % DAY_TICKS) : clocks;
  });
  ann.bot._client.on("teams", (team: { players?: string[]; formatting?: unknown }) => {
    annsColour = team.formatting ?? annsColour;
  });

  await step("she is lent a map, and sees all that she is asked about", async () => {
    await ann.ask("/parlor selftest", /^The self-test has begun/);
    await bob.ask("/parlor selftest join", /^You are the self-test's second player/);
    if (!ON_PAPER) {
      const number = await prompts.next(/^Type \/papi .* (\d+)\?/, FIRST_QUESTION_MS);
      await ann.roundTrip();
      await ann.ask("/papi parse me %parlor_selftest%", new RegExp(`^${number}$`));
      ann.bot.chat("/parlor selftest answer yes");
    }
    await prompts.next(/lent you a map/, FIRST_QUESTION_MS);
    await ann.hands.hold("filled_map");
    await prompts.confirm(/show the land/, () => assert.ok(ann.hud.map?.some(Boolean), "the map is blank"));
    await prompts.confirm(/^Is all of that true/, async () => {
      await ann.hands.hold("filled_map");
      assert.equal(ann.world, SCRATCH);
      assert.equal(ann.hud.banner, "Parlor");
      assert.equal(ann.hud.sidebar.length, 1);
      assert.equal(annsColour, 10, "her name is not green");
      assert.ok(ann.particles.length > 0, "there are no sparks");
      assert.deepEqual([ann.hud.map?.[0], ann.hud.map?.[16], ann.hud.map?.[16 * MAP_SIDE]], [34, 6, 6]);
      assert.match(JSON.stringify(ann.bot.blockAt(new Vec3(5, 65, 7))?.entity), /Parlor/);
      const { attributes = {} } = ann.bot.entity as { attributes?: Record<string, { value: number }> };
      const values = Object.values(attributes).map(({ value }) => value);
      assert.ok(
        values.some((value) => Math.abs(value - QUICK) < 0.001),
        `her speed is none of ${values}`,
      );
      assert.ok(clocks.includes(NOON), `the time is ${clocks}`);
    });
  });

  await step("she clicks, drops, digs and sits", async () => {
    await prompts.next(/left-click the gold block/);
    await ann.roundTrip();
    await ann.hands.hold("snowball");
    await ann.hands.click(BULLSEYE);
    await prompts.next(/drops an item/);
    ann.bot._client.write("block_dig", { status: DROP_ITEM, location: new Vec3(0, 0, 0), face: 0, sequence: 0 });
    ann.bot.swingArm("right");
    await prompts.next(/and right-click/);
    ann.bot.activateItem();
    ann.bot.swingArm("right");
    await prompts.next(/slime block/);
    await ann.until("the slime", () => ann.blockAt(new Vec3(10, 65, 6)) === "slime_block");
    await ann.hands.dig(new Vec3(10, 65, 6));
    await prompts.next(/the sheep/);
    await ann.hands.touch(await ann.until("the sheep", () => ann.bot.nearestEntity(({ name }) => name === "sheep")));
    await prompts.next(/the diamond/);
    await ann.inventory.press(/Parlor/);
    await prompts.next(/^You are seated/);
    await ann.until("a seat", () => ann.riding.eyes);
    await ann.hands.click(WALL);
    await prompts.next(/^Sneak/);
    await ann.riding.getOff();
    await prompts.next(/^Type \/nothing/);
    await ann.ask("/nothing", /^Unknown/);
    ann.bot.chat("/parlor selftest answer yes");
  });

  await step("a second player hears neither her words nor her death, and is on her map", async () => {
    const isHidden = (words: RegExp) => async () => {
      await bob.roundTrip();
      assert.doesNotMatch(bob.chat.lines.join("\n"), words);
    };
    await prompts.next(/^Say anything/);
    await ann.ask("psst", /psst/);
    ann.bot.chat("/parlor selftest answer yes");
    await bobs.confirm(/said something/, isHidden(/psst/));
    await prompts.confirm(/kills you/);
    await bobs.confirm(/has just died/, isHidden(/^Ann (died|was|fell)/m));
    await prompts.confirm(/Does it mark Bob/, async () => {
      await ann.hands.hold("filled_map");
      assert.ok(markers.includes("Bob"), `the map marks ${markers}`);
    });
  });

  await step("she logs out, and restarts the server", async () => {
    await prompts.confirm(/^Were you just told/, () => ann.chat.find(/^What you were given is kept/));
    await prompts.next(/^Log out/);
    await server.program.log.after(() => ann.quit(), AWAITED);
    ann = await sandbox.join(server, "Ann");
    await new Prompts(ann).next(/stop the server/);
    await server.ask("stop", /Stopping/);
    await server.program.status();
    server = await sandbox.startServer(SERVER);
    await server.program.log.find(AWAITED);
    ann = await sandbox.join(server, "Ann");
    await ann.chat.find(/^The report is in/);
  });

  await step("nothing failed, and nothing is left but her feather and the report", async () => {
    assert.deepEqual(rows(sandbox, "FAIL"), {});
    assert.deepEqual(
      Object.keys(rows(sandbox, "SKIP")),
      ON_PAPER ? ["multiverse", "papi"] : ["populator", "multiverse"],
    );
    await ann.chat.find(/^The self-test found nothing wrong/);
    await carries(ann, { diamond: 3, feather: 1 });
    assertNoScratchWorld(sandbox);
    const report = reportOf(sandbox);
    assert.match(report, /^Server: +(Minestom|Paper) \S+.*\nJava: +.*\d+.*\nPlugins: +\d+/m);
    const { password } = JSON.parse(readFileSync(join(sandbox.data, "link.json"), "utf8"));
    assert.ok(![password, "Ann", "Bob"].some((secret) => report.includes(secret)), report);
  });
});

if (!ON_PAPER) {
  scenario("the self-test fails beside a plugin that undoes blocks and eats an item", async (sandbox) => {
    const server = await sandbox.startServer(SERVER);
    const neighbour = new Neighbour(server);
    await neighbour.undo(SCRATCH, new Vec3(0, 65, 0));
    await neighbour.eat("diamond");
    const ann = await arrive(sandbox, server);
    const prompts = new Prompts(ann);

    ann.bot.chat("/parlor selftest");
    for (const question of [/^Type \/papi/, /show the land/]) {
      await prompts.next(question, FIRST_QUESTION_MS);
      ann.bot.chat("/parlor selftest answer skip");
    }
    await prompts.next(/^Is all of that true/);
    ann.bot.chat("/parlor selftest cancel");
    await prompts.next(/^The self-test failed/);

    const { blocks = "", inventory = "", ...others } = rows(sandbox, "FAIL");
    assert.match(blocks, /is minecraft:air, and should be minecraft:gold_block/);
    assert.match(inventory, /slot 0 had 3 minecraft:diamond, and has nothing/);
    assert.deepEqual(others, {});
    assertNoScratchWorld(sandbox);
  });
}
