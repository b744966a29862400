import assert from "node:assert/strict";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";
import { HEXES, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

/** A match that takes latecomers however long the steps take, since its bots can hardly get past their opening. */
const SLOW = {
  bots: true,
  points_to_win: 10,
  starting_resources: 0,
  resource_timer: 86400,
  refine_amount: 24,
  join_window: 86400,
  queue_wait: 86400,
};

const SETTINGS = {
  ...SHORT_MATCH,
  points_to_win: 1,
  idle_after: 0,
  absence_grace: 1,
  stand_in_after: 1,
  victory_commands: ["give {player} golden_apple"],
  modes: { slow: SLOW },
};

scenario("a team outlasts logouts, and only those who played share its win", async (sandbox, step) => {
  sandbox.configure({ settlers: SETTINGS });
  const server = await sandbox.startServer();
  await server.askSidecar("set.status", /^Matches/);
  const join = (name: string) => sandbox.join(server, name);
  let [ann, bob, cy] = await Promise.all([join("Ann"), join("Bob"), join("Cy")]);
  const [hers, his] = [new Settler(server, ann, "blue"), new Settler(server, bob, "blue")];
  const reconfigure = (settlers: object) => sandbox.reconfigure(server, { settlers });

  await step("what Ann takes from the wreck and idles with goes back to her team", async () => {
    for (const client of [ann, bob]) {
      await client.ask("/set.q slow", /^You joined the queue/);
      await server.ask(`set.toteam ${client.name} blue`, /will be on team/);
    }
    await server.ask("set.start slow", /^Starting a match/);
    await Promise.all([hers.landing(), his.landing()]);
    await hers.emptyChest("Settlement");
    await ann.until("both settlements", () => ann.inventory.count("Settlement") === 2);

    // Bob may count as idle between two commands, so no bot may come and the match must not be given up.
    await reconfigure({ ...SETTINGS, idle_after: 2, stand_in_after: 86400, abandon_idle_after: 86400 });
    await bob.chat.find(/^Ann is idle\.$/);
    await eventually(async () => {
      await bob.ask("/set.status", /^Matches/);
      assert.equal(ann.inventory.count("Settlement"), 0);
    });
    await bob.chat.find(/^Ann is away, so what they carried is in your wreck's chest/);
    await reconfigure(SETTINGS);
  });

  await step("so does what Bob takes and logs out with", async () => {
    await his.emptyChest("Settlement");
    await ann.chat.after(() => bob.quit(), /^Bob is away, so what they carried is in your wreck's chest/);
    await hers.emptyChest("Settlement");
    await ann.until("both settlements", () => ann.inventory.count("Settlement") === 2);
  });

  await step("a latecomer takes a bot's team", async () => {
    await cy.ask("/set.join", /^You take over from a bot/);
    await ann.chat.find(/^Cy takes over team (Red|Brown|White) from its bot/);
    await cy.until("the island", () => cy.world === "settlers_1" && cy.inventory.count("Crafting"));
  });

  await step("a bot stands in while all of blue are away", async () => {
    await cy.chat.after(() => ann.quit(), /^A bot stands in for team Blue/);
    await server.ask("set.status", /Blue: .*blue_bot/);
    ann = await join("Ann");
    await cy.chat.find(/^The bot that stood in for team Blue has gone/);
    await server.ask("set.status", /Blue: .*\(Ann, Bob\)/);
    await ann.until("the island", () => ann.world === "settlers_1" && ann.inventory.count("Crafting"));
    await server.ask("set.stop", /^Stopped/);
    await Promise.all([returnsTo(ann, "world"), returnsTo(cy, "world")]);
  });

  await step("an account that logs out at once gets neither the reward nor the win", async () => {
    const blue = new Settler(server, ann, "blue");
    await begin(blue, new Settler(server, cy, "blue"));
    await ann.chat.after(() => cy.quit(), /^Cy has gone offline/);
    await blue.emptyChest("Settlement");
    await blue.hear(/^Team Blue wins/, () => blue.useOn(planOpening(HEXES).home, "Settlement"));
    await ann.chat.find(/^You built 1 settlement/);
    await ann.chat.find(/\[Play again\]$/);
    await returnsTo(ann, "world");
    await carries(ann, { golden_apple: 1 });

    cy = await join("Cy");
    await cy.chat.find(/so it counts as a loss\.$/);
    await returnsTo(cy, "world");
    await cy.ask("/set.stats", /^Your matches: 0 won, 0 drawn, 1 lost/);
    await carries(cy, {});
  });
});
