import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { HEX_RADIUS } from "../settlers/island.ts";
import { shows } from "../settlers/oracle.ts";

const GROUND = new Vec3(4, 63, 4);
const SIGN = GROUND.offset(0, 1, 0);

/** Opens the menu, and presses some buttons one after another. */
async function click(client: Client, ...buttons: RegExp[]): Promise<void> {
  await client.until("no window", () => !client.inventory.menu);
  client.bot.chat("/set.menu");
  for (const button of buttons) {
    await client.inventory.press(button);
  }
}

const reads = (client: Client, words: RegExp) =>
  client.until(`the sign to say ${words}`, () => words.test(JSON.stringify(client.bot.blockAt(SIGN)?.entity ?? "")));

scenario("a party forms in the menu, joins a mode by its sign, and shares a team", async (sandbox, step) => {
  const duel = { players_to_start: 3, points_to_win: 5 };
  sandbox.configure({ settlers: { hex_radius: HEX_RADIUS, bots: false, game_start_countdown: 0, modes: { duel } } });
  const server = await sandbox.startServer({ operators: ["Olga"] });
  await server.askSidecar("set.status", /^Queue for duel: 0\/3/);
  const [ann, bob, olga] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Olga"),
  ]);

  await step("an operator puts up a join sign", async () => {
    await server.teleport(olga, GROUND.offset(0.5, 1, 2.5));
    await server.ask("give Olga oak_sign", /^Gave/);
    await olga.hands.hold("oak_sign");
    await olga.chat.after(() => olga.hands.putUpSign(GROUND, "[Settlers]", "duel"), /joins the queue for duel/);
    await reads(ann, /Settlers.*duel.*0.*3.* queued.*Click to join/);
  });

  await step("Ann invites Bob, who accepts", async () => {
    await click(ann, /^Party/, /^Invite Bob/);
    await bob.chat.find(/^Ann invites you to a party/);
    await click(bob, /^Party/, /^Accept the invitation from Ann/);
    await ann.chat.find(/^Bob has joined your party/);
  });

  await step("Ann's click on the sign queues both, and Bob asks for a colour", async () => {
    await server.teleport(ann, GROUND.offset(2.5, 1, 0.5));
    await ann.chat.after(() => ann.hands.placeOn(SIGN), /^A party of 2 joined the queue \(2\/3\)/);
    await reads(olga, /duel.*2.*3.* queued/);
    await shows(bob, "Your place: 2");
    await click(bob, /^Colour: any/, /^Brown/);
    await shows(bob, "Colour: brown");
  });

  await step("a third player fills the queue, and plays against the two", async () => {
    await click(olga, /^Play duel/);
    for (const friend of [ann, bob]) {
      await friend.chat.find(/^You are on team Brown\. The first team to 5 points/);
      await friend.until("the island", () => friend.world === "settlers_1");
    }
    const [, team] = await olga.chat.find(/^You are on team (\w+)/);
    assert.notEqual(team, "Brown");
  });
});
