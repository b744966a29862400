// Plays the story, and keeps the data folder that it leaves. See CONTRIBUTING.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { guideCommands } from "../chess/guide.ts";
import type { Client } from "../harness/client.ts";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { Settler } from "../settlers/settler.ts";
import { BOARD, gather, OPENING, SAVED, TABLE } from "./story.ts";

const [, , name] = process.argv;
const archive = join(SAVED, `${name}.tar.gz`);
assert.ok(name && !existsSync(archive), "Give a name that no saved folder has yet, such as the version's");

async function play(white: Client, black: Client, moves: string): Promise<void> {
  for (const [i, move] of moves.split(" ").entries()) {
    const [mover, other] = i % 2 === 0 ? [white, black] : [black, white];
    await other.chat.after(() => mover.bot.chat(`/chess move ${move}`), new RegExp(move));
  }
}

scenario(`the data folder is kept as ${archive}`, async (sandbox) => {
  sandbox.configure({
    chess: { victory_commands: ["give {player} emerald"] },
    settlers: { ...SHORT_MATCH, bots: true, points_to_win: 20, resource_timer: 5 },
  });
  const server = await sandbox.startServer();
  const { x, y, z } = BOARD.a1;
  await server.askSidecar(`chess board create park pocket ${x} ${y} ${z} north`, /^Created/);
  await server.askSidecar(`chess board create yard pocket ${x} ${y} ${z + 32} north`, /^Created/);
  const [ann, bob, cat, dan, eve] = await gather(sandbox, server);

  for (const [board, moves] of [
    ["yard", "e4 f6 d4 g5 Qh5"],
    ["park", BOARD.moves],
  ] as const) {
    await ann.ask(`/chess play ${board} white`, /^You are White/);
    await bob.ask(`/chess play ${board} black`, /^The game has started/);
    await play(ann, bob, moves);
    await ann.until("her reward", () => ann.inventory.count("emerald"));
  }

  const [plate = [], pieces = [], adoption = []] = guideCommands();
  for (const line of [...plate, ...pieces, ...adoption]) {
    await server.ask(
      line,
      /^Successfully filled|^Changed the block|could not calibrate|^That model is a|^The table inn is ready/,
    );
  }
  for (const [player, chair, answer] of [
    [cat, TABLE.chairs[0], /You are White/],
    [dan, TABLE.chairs[1], /The game has started/],
  ] as const) {
    await server.teleport(player, chair.offset(-0.5, -2, 0.5));
    await player.chat.after(() => player.hands.placeOn(chair), answer);
  }
  await play(cat, dan, TABLE.moves);

  const blue = new Settler(server, eve, "blue");
  await server.ask("give Eve diamond 3", /^Gave/);
  await begin(blue);
  await blue.emptyChest("Settlement");
  await blue.playOpening(OPENING);
  await eve.chat.find(/^(red|brown|white)_bot built a settlement/);
  await server.program.ask("stop", /./);
  assert.equal(await server.program.status(), 0);

  const secrets = ["link.json", "state/login.json"];
  const passwords = secrets.map(
    (file) => /"password": "(\w+)"/i.exec(readFileSync(join(sandbox.data, file), "utf8"))?.[1] ?? "",
  );
  for (const made of [...secrets, "bin", "bridge.properties"]) {
    rmSync(join(sandbox.data, made), { recursive: true });
  }
  for (const entry of readdirSync(sandbox.data, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  )) {
    const contents = readFileSync(join(entry.parentPath, entry.name));
    for (const unwanted of [...passwords, sandbox.folder, REPOSITORY]) {
      assert.ok(!contents.includes(unwanted), `${entry.name} has a secret or a path of this machine`);
    }
  }
  execFileSync("tar", ["--owner=0", "--group=0", "--numeric-owner", "-czf", archive, "-C", sandbox.data, "."]);
});
