import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { Panel } from "../chess/panel.ts";
import { PATIENT } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";

scenario("two players in one game each read their own language", async (sandbox, step) => {
  sandbox.configure({ chess: PATIENT });
  const server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await board.create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann", "de_at"), sandbox.join(server, "Bob")]);
  const titled = (client: Client, title: string) =>
    client.until(`the menu "${title}"`, () => client.inventory.menu?.title.includes(title));

  await step("an Austrian client gets German from its login, and the signs are in the server's English", async () => {
    await bob.chat.after(() => ann.bot.chat("/chess challenge Bob white"), /^Ann challenges you to chess/);
    await bob.ask("/chess accept", /^The game has started\. You are Black/);
    await new Panel(server, board).shows(ann, /^Chess park White to move$/);
    await bob.ask("/chess move e5", /^It is not your turn: White is to move\.$/);
  });

  await step("she types a move in German letters, and is refused in German", async () => {
    assert.deepEqual(await ann.complete("/chess move Sf"), ["Sf3"]);
    await bob.chat.after(() => ann.bot.chat("/chess move Sf3"), /^1\. Nf3 \(Ann, g1 to f3\)/);
    await ann.ask("/chess move e4", /^Du bist nicht am Zug: Schwarz ist dran\.$/);
  });

  await step("Bob changes to Spanish, and his open menu follows", async () => {
    bob.bot.chat("/chess");
    await titled(bob, "Chess: your game");
    bob.chooseLanguage("es_mx");
    await titled(bob, "Ajedrez: tu partida");
    await bob.inventory.closeMenu();
    await ann.hud.hints.after(() => bob.bot.chat("/chess move Cf6"), /^Du bist am Zug\.$/);
    await bob.hud.hints.after(() => ann.bot.chat("/chess move e3"), /^Te toca\.$/);
    await ann.hud.hints.after(() => bob.bot.chat("/chess move e6"), /^Du bist am Zug\.$/);
  });

  await step("a piece's name has its article", async () => {
    const match = new Match(server, board, ann, bob);
    await ann.hud.hints.after(() => match.clickSquare(ann, "d1", "frame"), /^Wohin zieht die Dame auf d1\?$/);
  });

  await step("the bridge has each language while the sidecar is away", async () => {
    await sidecar.kill();
    await ann.chat.find(/^Dein Spiel pausiert/);
    await bob.chat.find(/^Tu partida está en pausa/);
  });
});
