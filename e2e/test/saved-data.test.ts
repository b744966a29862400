import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Chess } from "chess.js";
import type { Vec3 } from "vec3";
import { parse } from "yaml";
import type { Client } from "../harness/client.ts";
import { BRIDGE_PASSWORD, NatsNode, SIDECAR_LOGIN } from "../harness/nats.ts";
import { parlor } from "../harness/parlor.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import { BOARD, gather, importPuzzles, OPENING, SAVED, TABLE } from "../saved/story.ts";
import { carries, changing, returnsTo, shows } from "../settlers/oracle.ts";
import { readPiece } from "../settlers/reading.ts";
import { Settler } from "../settlers/settler.ts";

const releases = readdirSync(SAVED).flatMap((name) => /^.+(?=\.tar\.gz$)/.exec(name)?.[0] ?? []);
assert.notDeepEqual(releases, []);

/** Has Black move the piece that stands at a place, in the game that the moves lead to. */
async function playOn(black: Client, moves: string, move: string, from: Vec3): Promise<void> {
  const game = new Chess();
  game.loadPgn(moves);
  await black.ask("/chess fen", new RegExp(`${game.fen().split(" ")[0]} b`));
  await black.until("the piece", () => (black.blockAt(from) ?? "air") !== "air");
  black.bot.chat(`/chess move ${move}`);
  await black.until("the piece to leave", () => black.blockAt(from) === "air");
}

/** Has the sidecar find its games somewhere else than in the folder, and returns the server's variables. */
type Source = (sandbox: Sandbox, release: string) => Promise<Record<string, string>>;

const fromBackup: Source = async (sandbox) => {
  rmSync(join(sandbox.data, "state"), { recursive: true });
  const { output } = await parlor(sandbox, "restore", "--force", join(SAVED, "0.1.0-backup.zip"));
  assert.match(output, /^Restored 7 room/);
  return {};
};

const fromNats: Source = async (sandbox, release) => {
  rmSync(join(sandbox.data, "state"), { recursive: true });
  const store = join(sandbox.folder, "nats/nats1");
  mkdirSync(store, { recursive: true });
  execFileSync("tar", ["-xzf", join(SAVED, `${release}-nats.tgz`), "-C", store]);
  const [{ url }] = await NatsNode.start(sandbox, 1);
  const settings = parse(readFileSync(join(sandbox.data, "config.yml"), "utf8"));
  sandbox.configure({ ...settings, nats: { urls: [url], ...SIDECAR_LOGIN } });
  return { PARLOR_BRIDGE_URLS: url, PARLOR_BRIDGE_USER: "bridge-main", PARLOR_BRIDGE_PASSWORD: BRIDGE_PASSWORD };
};

const cases: [what: string, release: string, source?: Source][] = [["a backup", "0.1.0", fromBackup]];
for (const release of releases) {
  cases.push(["the data folder", release], ["a shared NATS", release, fromNats]);
}

for (const [what, release, source] of cases) {
  scenario(`${what} of ${release} opens whole, and its games go on`, async (sandbox, step) => {
    mkdirSync(sandbox.data, { recursive: true });
    execFileSync("tar", ["-xzf", join(SAVED, `${release}.tar.gz`), "-C", sandbox.data]);
    const server = await sandbox.startServer({ sidecar: false, env: (await source?.(sandbox, release)) ?? {} });
    const [ann, bob, , dan, eve] = await gather(sandbox, server);
    const blue = new Settler(server, eve, "blue");

    await step("the bridge's files and the players' hold without a sidecar", async () => {
      await ann.ask("/chess list", /^Parlor's games are not available/);
      await eve.chat.find(/^Your game is paused/);
      // Release 0.1.0 put her things away at home, so she is taken there and back first.
      await eve.until("the island", () => eve.world === "settlers_1");
      await eve.until("her settlement", () => readPiece(eve, OPENING.home) === "blue settlement");
    });

    // Any room that it can't open is an error in its log, which fails the scenario.
    await eve.chat.after(() => sandbox.startSidecar(server), /^Parlor is back/);

    await step("the finished game is in the ratings and the PGN, and is not rewarded again", async () => {
      await ann.ask("/chess top", /^1\. Ann/);
      await ann.ask("/chess pgn 1", release === "0.1.0" ? /^1\. e4 f6 2\. d4 g5 3\. Qh5# 1-0/ : /11\. Qh5# 1-0/);
      await carries(ann, { emerald: 1 });
    });

    await step("the games on the board and at the table go on", async () => {
      await playOn(bob, BOARD.moves, "Nc6", BOARD.b8);
      await playOn(dan, TABLE.moves, "Qxd5", TABLE.d8);
    });

    if (release !== "0.1.0") {
      await step("Fay has her reward, adjourned game, tournament, puzzles and privacy", async () => {
        const fay = await sandbox.join(server, "Fay");
        await carries(fay, { emerald: 1 });
        await fay.chat.find(/^You have an adjourned game of chess against Gus/);
        await fay.ask("/chess tournament standings cup", /^1\. Fay, 2 points/);
        await fay.ask("/chess puzzle stats", /^Solved: 0 of 1\./);
        await fay.ask("/parlor web", /^Your name and games are kept off the website/);
        assert.match(await importPuzzles(sandbox), /^Imported 0 puzzles/);
        await server.askSidecar("parlor hologram list", /^best: chess/);
        await server.askSidecar("set.seasons", /^Season 1 \(spring\)/);
      });
    }

    await step("a board gives back its terrain", async () => {
      const a1 = BOARD.a1.offset(0, 0, 32);
      await ann.until("the other board", () => ann.blockAt(a1) === "green_terracotta");
      await server.ask("chess board delete yard", /board confirm/);
      await server.ask("chess board confirm", /^Deleted/);
      await ann.until("the grass", () => ann.blockAt(a1) === "grass_block");
    });

    await step("the match goes on, and Eve has her own things after it", async () => {
      await shows(eve, "Blue: 2/20");
      await blue.openBook();
      await changing(eve, { Plank: -1, Brick: -1, Road: 1 }, () => blue.craft("Road"));
      eve.bot.chat("/set.leave");
      await returnsTo(eve, "world");
      await carries(eve, { diamond: 3 });
    });
  });
}
