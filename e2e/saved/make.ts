// Plays the story, and keeps the data folder that it leaves, and a NATS with the same games. See CONTRIBUTING.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { guideCommands } from "../chess/guide.ts";
import type { Client } from "../harness/client.ts";
import { NatsNode, SIDECAR_LOGIN } from "../harness/nats.ts";
import { parlor } from "../harness/parlor.ts";
import { REPOSITORY } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { Settler } from "../settlers/settler.ts";
import { BOARD, gather, importPuzzles, OPENING, SAVED, TABLE, WON } from "./story.ts";

const [, , name] = process.argv;
const archive = join(SAVED, `${name}.tar.gz`);
assert.ok(name && !existsSync(archive), "Give a name that no saved folder has yet, such as the version's");

async function play(white: Client, black: Client, moves: string): Promise<void> {
  for (const [i, move] of moves.split(" ").entries()) {
    const [mover, other] = i % 2 === 0 ? [white, black] : [black, white];
    await other.chat.after(() => mover.bot.chat(`/chess move ${move}`), new RegExp(move));
  }
}

/** Fay and Gus leave an adjourned game, a puzzle, an analysis, an arena, and a reward that waits for her. */
async function useClub(sandbox: Sandbox, server: Server): Promise<void> {
  const [fay, gus] = await Promise.all([sandbox.join(server, "Fay"), sandbox.join(server, "Gus")]);
  assert.match(await importPuzzles(sandbox), /^Imported 1 puzzle/);
  await fay.ask("/chess puzzle", /Find the best move/);
  await fay.ask("/chess hint", /^Your puzzle rating is now/);
  await fay.ask("/chess leave", /./);
  await fay.ask("/chess review 1", /^Black: .* blunders \d/);
  await fay.ask("/chess leave", /./);
  await fay.ask("/parlor web hide", /off the website/);
  await server.ask("parlor hologram create best chess", /^The hologram best now stands/);
  await server.ask("set.season start spring confirm", /spring/);

  await fay.ask("/chess play yard white", /^You are White/);
  await gus.ask("/chess play yard black", /^The game has started/);
  await play(fay, gus, "d4 d5 c4 e6");
  await gus.chat.after(() => fay.bot.chat("/chess adjourn"), /^Fay asks to adjourn/);
  await gus.ask("/chess accept", /^The game is kept/);

  await server.ask("chess tournament create arena cup 60+0 720", /^The tournament cup is created/);
  for (const player of [fay, gus]) {
    await player.ask("/chess tournament join", /^You have joined/);
  }
  const [, side] = await fay.chat.after(
    () => server.ask("chess tournament start", /^The tournament cup has started/),
    /^The game has started\. You are (White|Black)/,
  );
  const [white, black] = side === "White" ? [fay, gus] : [gus, fay];
  await play(white, black, WON.replace(/ Qh5$/, ""));
  await gus.chat.after(() => fay.quit(), /^Fay /);
  await gus.ask("/chess resign confirm", /^You have 0 points in cup/);
  gus.quit();
}

function pack(folder: string, file: string, unwanted: string[]): void {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const contents = readFileSync(join(entry.parentPath, entry.name));
    assert.ok(
      !unwanted.some((text) => contents.includes(text)),
      `${entry.name} has a secret or a path of this machine`,
    );
  }
  execFileSync("tar", ["--owner=0", "--group=0", "--numeric-owner", "-czf", file, "-C", folder, "."]);
}

/** Moves the games to a NATS, as an owner would, and returns its store. */
async function moveToNats(sandbox: Sandbox): Promise<string> {
  const backup = join(sandbox.folder, "parlor.zip");
  assert.equal((await parlor(sandbox, "backup", backup)).status, 0);
  const [node] = await NatsNode.start(sandbox, 1);
  sandbox.configure({ nats: { urls: [node.url], ...SIDECAR_LOGIN } });
  assert.equal((await parlor(sandbox, "restore", "--force", "--keep-config", backup)).status, 0);
  await node.program.kill("SIGINT");
  return join(sandbox.folder, "nats", node.name);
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

  const playAt = async (board: string, moves: string) => {
    await ann.ask(`/chess play ${board} white`, /^You are White/);
    await bob.ask(`/chess play ${board} black`, /^The game has started/);
    await play(ann, bob, moves);
  };
  await playAt("yard", WON);
  await ann.until("her reward", () => ann.inventory.count("emerald"));
  await useClub(sandbox, server);
  await playAt("park", BOARD.moves);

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
  for (const made of [...secrets, "bin", "bridge.properties", "locales/stock"]) {
    rmSync(join(sandbox.data, made), { recursive: true });
  }
  const unwanted = [...passwords, sandbox.folder, REPOSITORY];
  pack(sandbox.data, archive, unwanted);
  pack(await moveToNats(sandbox), join(SAVED, `${name}-nats.tgz`), unwanted);
});
