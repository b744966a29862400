import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";
import { HEXES, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

/** Asks until a line of the answer matches, since a ruling counts just after its command has been answered. */
function reads(client: Client, line: string, first: RegExp, wanted: RegExp): Promise<void> {
  return eventually(async () => {
    const from = client.chat.lines.length;
    await client.ask(line, first);
    await client.roundTrip();
    assert.match(client.chat.lines.slice(from).join("\n"), wanted);
  });
}

scenario("operators rule on the standings, and a winner who was away is paid", async (sandbox, step) => {
  sandbox.configure({
    settlers: { ...SHORT_MATCH, points_to_win: 2, absence_grace: 0, victory_commands: ["give {player} golden_apple"] },
  });
  const server = await sandbox.startServer();
  await new Board("park", stockStyle(), new Vec3(45, 63, 10), "south").create(server);
  let [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  await server.ask("op Ann", /operator/);
  const foolsMate = async () => {
    await bob.chat.after(() => ann.bot.chat("/chess challenge Bob white"), /Ann challenges you/);
    await bob.ask("/chess accept", /^The game has started/);
    for (const [i, san] of ["f3", "e5", "g4", "Qh4#"].entries()) {
      await (i % 2 ? bob : ann).ask(`/chess move ${san}`, new RegExp(` ${san}`));
    }
  };

  await step("a void game gives back its rating, and is marked in the list", async () => {
    await foolsMate();
    await foolsMate();
    await reads(ann, "/chess top", /^1\./, /^1\. Bob 1031/m);
    await bob.ask("/chess void 1 confirm", /permission chess\.void/);
    await ann.ask("/chess void 1", /To go ahead, type \/chess void 1 confirm$/);
    await ann.ask("/chess void 1 confirm", /^Game 1 is now void/);
    await bob.chat.find(/^An operator has voided one of your games of chess/);
    await bob.ask("/chess top", /^1\. Bob 1015 \(1 won/);
    await bob.ask("/chess games", /^1\. Ann - Bob 0-1 .* void \[PGN\] \[Review\]$/);
  });

  await step("a player who is reset while away is told at login", async () => {
    await server.program.log.after(() => bob.quit(), /Bob left the game/);
    await ann.ask("/chess reset Bob confirm", /^Bob's record for this season has been cleared/);
    bob = await sandbox.join(server, "Bob");
    await bob.chat.find(/^While you were away:$/);
    await bob.chat.find(/^An operator has cleared your record in chess/);
    await bob.ask("/chess stats", /^You are rated 1000, with no rated game/);
  });

  await step("a new season starts afresh, and the old one stays readable", async () => {
    await ann.ask("/chess season start spring confirm", /^Season 2 \(spring\) has begun/);
    await reads(bob, "/chess seasons", /^Season 1/, /^Season 2 \(spring\), since .*: 0 games/m);
    await foolsMate();
    await reads(bob, "/chess top", /^Season 2/, /^1\. Bob 1016 .*\n2\. Ann 984/m);
    await bob.ask("/chess top 1", /^1\. Ann 985 \(0 won, 0 drawn, 1 lost\)$/);
  });

  await step("a Settlers winner who was away gets the news, his own things and the reward at login", async () => {
    await server.ask("give Bob bricks 20", /^Gave/);
    const blue = new Settler(server, ann, "blue");
    const mate = new Settler(server, bob, "blue");
    const { home, second } = planOpening(HEXES);
    await begin(blue, mate);
    await mate.emptyChest("Settlement");
    await mate.settle(second);
    await ann.chat.after(() => bob.quit(), /^Bob is away, so what they carried/);
    await blue.emptyChest("Settlement");
    await blue.hear(/^Team Blue wins/, () => blue.useOn(home, "Settlement"));
    await returnsTo(ann, "world");
    await carries(ann, { golden_apple: 1 });
    await server.askSidecar("set.status", /^Matches: 0\/3/);

    bob = await sandbox.join(server, "Bob");
    await bob.chat.find(/^Your team, Blue, won its match of Settlers with 2 points\.$/);
    await carries(bob, { bricks: 20, golden_apple: 1 });
  });
});
