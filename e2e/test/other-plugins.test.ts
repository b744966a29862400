import assert from "node:assert/strict";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { type Tag, wordsOf } from "../harness/text.ts";
import { eventually } from "../harness/wait.ts";

/** The lines of each text display that a client has. */
function holograms({ bot }: Client): string[][] {
  const text = bot.registry.entitiesByName.text_display?.metadataKeys?.indexOf("text") ?? -1;
  return Object.values(bot.entities)
    .filter(({ name }) => name === "text_display")
    .map(({ metadata }) => wordsOf(metadata[text] as Tag | undefined).split("\n"));
}

scenario("a result reaches a hologram and the placeholders, and a moderator takes it back", async (sandbox, step) => {
  const server = await sandbox.startServer({ neighbour: true });
  await server.askSidecar("chess board create park pocket 12 63 12 north", /^Created/);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const shows = (...top: string[]) =>
    eventually(() =>
      assert.deepEqual(
        holograms(ann).map((lines) => lines.slice(0, 3)),
        [["Chess: best ratings", ...top]],
      ),
    );
  const parses = (player: string, text: string, wanted: string) =>
    eventually(async () => {
      const [, got] = await server.ask(`papi parse ${player} papi: ${text}`, /^papi: (.*)$/);
      assert.equal(got, wanted);
    });

  await step("the console places a hologram", async () => {
    await server.ask("parlor hologram create best chess", /^The hologram best now stands/);
    await server.ask("parlor hologram move best 3 64 3", /now stands at 3 64 3 in world/);
    await shows("1. -", "2. -");
  });

  await step("both follow a game", async () => {
    await bob.chat.after(() => ann.bot.chat("/chess challenge Bob white"), /Ann challenges you/);
    await bob.ask("/chess accept", /^The game has started/);
    await parses("Bob", "%parlor_state% %parlor_game% %parlor_chess_playing%", "playing chess 2");
    for (const [i, san] of ["f3", "e5", "g4", "Qh4#"].entries()) {
      await (i % 2 ? bob : ann).ask(`/chess move ${san}`, new RegExp(` ${san}`));
    }
    await shows("1. Bob 1016", "2. Ann 984");
    await parses("Ann", "%parlor_chess_rating% %parlor_chess_rank% %parlor_chess_top_1_name%", "984 2 Bob");
  });

  await step("one node makes a moderator, who builds nothing", async () => {
    await ann.ask("/chess void 1 confirm", /permission chess\.void/);
    await server.ask("grant Ann chess.moderator", /^Granted/);
    await ann.ask("/chess void 1 confirm", /^Game 1 is now void/);
    await ann.ask("/chess board delete park", /permission chess\.board\.delete/);
    await shows("1. -", "2. -");
  });

  await step("a deleted hologram goes", async () => {
    await server.ask("grant Ann parlor.*", /^Granted/);
    await ann.ask("/parlor hologram delete best", /^The hologram best is deleted/);
    await eventually(() => assert.deepEqual(holograms(ann), []));
  });
});
