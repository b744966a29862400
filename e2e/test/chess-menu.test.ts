import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";

/** Opens the menu, and presses some buttons one after another. */
async function click(client: Client, ...buttons: RegExp[]): Promise<void> {
  client.bot.chat("/chess");
  for (const button of buttons) {
    await client.inventory.press(button);
  }
}

const closed = (client: Client) => client.until("no window", () => !client.inventory.menu);

scenario("two newcomers start a game from the menu", async (sandbox, step) => {
  const server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  await new Board("park", stockStyle(), new Vec3(45, 63, 10), "south").create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);

  await step("a typo gets one line", async () => {
    await ann.roundTrip();
    const from = ann.chat.lines.length;
    await ann.ask(
      "/chess chalenge Bob",
      /^There is no command \/chess chalenge\. Did you mean \/chess challenge Bob\?$/,
    );
    assert.equal(ann.chat.lines.length, from + 1);
  });

  await step("Ann chooses an opponent and her terms", async () => {
    await click(ann, /^Challenge a player/, /^Bob$/, /^Side: either/, /^Side: White/, /^Side: Black/, /^Side: either/);
    await ann.inventory.button(/^Side: White/);
    await ann.inventory.press(/^Rated/);
    await ann.inventory.button(/^Unrated/);
    assert.equal(ann.inventory.menu?.title, "Challenge Bob");
    await ann.inventory.press(/^Send the challenge/);
    await ann.chat.find(/^You have challenged Bob.* You play White\. .* not rated\./);
    await closed(ann);
  });

  await step("Bob accepts, and the game closes the window that Ann has opened meanwhile", async () => {
    await click(ann);
    await ann.inventory.button(/^Withdraw your challenge/);
    await click(bob, /^Ann challenges you/, /^Accept/);
    for (const client of [ann, bob]) {
      await client.chat.find(/^The game has started/);
      await closed(client);
    }
    await ann.ask("/chess move e4", /e4 \(/);
  });

  await step("a window does not outlive the sidecar, and the next one works", async () => {
    await click(bob);
    await bob.inventory.button(/^Abort the game/);
    await sidecar.kill();
    await sandbox.startSidecar(server);
    await closed(bob);
    await click(bob, /^Abort the game/);
    await ann.chat.find(/The game is aborted/);
  });
});
