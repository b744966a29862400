import assert from "node:assert/strict";
import { join } from "node:path";
import type { Square } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { freePort, Server } from "../harness/server.ts";
import { until } from "../harness/wait.ts";
import { parkBoard } from "../tour/tour.ts";

const SIDECAR_STARTED = /Started the sidecar as process (\d+)/;
const LOBBY_BOARD = new Board("spawn", stockStyle("pocket"), new Vec3(10, 58, 40), "west");
const WHITE_CHAIR = new Vec3(2, 63, 7);

function hasPiece(client: Client, square: Square): boolean {
  return (client.blockAt(LOBBY_BOARD.beside(square)) ?? "air") !== "air";
}

async function seesLobby(client: Client): Promise<void> {
  await client.until("the board's pieces", () => hasPiece(client, "e1") && hasPiece(client, "e8"));
  await client.until("the table's chair", () => client.blockAt(WHITE_CHAIR)?.startsWith("spruce_stairs"));
  const holograms = () => Object.values(client.bot.entities).filter(({ name }) => name === "text_display");
  await client.until("two leaderboards", () => holograms().length === 2);
}

/** Finds the sign that says something, steps in front of it, and right-clicks it. */
async function clickSign(server: Server, client: Client, words: RegExp): Promise<void> {
  const places = [-9, -8, -7, 7, 8, 9].map((x) => new Vec3(x, 63, 8));
  const sign = await client.until(`a sign with ${words}`, () =>
    places.find((at) => words.test(JSON.stringify(client.bot.blockAt(at)?.entity ?? ""))),
  );
  await server.teleport(client, sign.offset(0.5, -1, -1.5));
  await client.hands.placeOn(sign);
}

scenario("a newcomer types make run", async (sandbox, step) => {
  const board = parkBoard();
  const makeRun = async (data: string, ...settings: string[]) => {
    const port = await freePort();
    const args = ["run", `PORT=${port}`, `DATA=${join(sandbox.folder, data)}`, ...settings];
    const server = await Server.ready(sandbox.run(`make run in ${data}`, "make", args));
    await server.program.log.find(new RegExp(`^ready: connect to 127\\.0\\.0\\.1:${port} \\(Minecraft 26\\.1`));
    return server;
  };
  const server = await makeRun("my games");
  const ann = await sandbox.join(server, "Ann");
  const bob = await sandbox.join(server, "Bob");
  const match = new Match(server, board, ann, bob);

  await step("she is greeted for both games, in a lobby with both in view", async () => {
    await ann.chat.find(/^Welcome to Parlor! To play chess or Settlers, right-click a sign/);
    await seesLobby(ann);
  });

  await step("a click on a sign starts chess against the computer, which answers her move", async () => {
    await clickSign(server, ann, /Chess.*vs the computer/);
    await ann.until("a place at the board", () => LOBBY_BOARD.bounds.contains(ann.position));
    await ann.chat.find(/^The game has started\. You are White/);
    ann.bot.chat("/chess move e4");
    await ann.until("her pawn", () => hasPiece(ann, "e4"));
    const home: Square[] = ["a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7", "b8", "g8"];
    await ann.until("Black's answer", () => home.some((square) => !hasPiece(ann, square)));
    await server.ask("chess abort spawn", /^The board spawn is free/);
  });

  await step("a click on a join sign queues for Settlers, and one on the next starts a match", async () => {
    const cat = await sandbox.join(server, "Cat");
    await clickSign(server, cat, /Settlers.*quick/);
    await cat.chat.find(/^You joined the queue/);
    await clickSign(server, cat, /Settlers.*vs bots/);
    await cat.until("the island", () => cat.world === "settlers_1");
    await server.ask("set.stop", /^Stopped the match/);
    await cat.until("the lobby", () => cat.world === "settlers_lobby");
    cat.quit();
  });

  await step("it prints the address of the website, which is there", async () => {
    const [, url] = await server.program.log.find(/Serving the website.*(http:\/\/127\.0\.0\.1:\d+)/);
    assert.match(await (await fetch(`${url}/`)).text(), /Playing now/);
  });

  await step("the first player to join is an operator, and the second is not", async () => {
    await ann.ask("/chess board cancel", /^Nothing is waiting for your word/);
    await bob.ask("/chess board cancel", /^You need the permission/);
  });

  await step("a sidecar that is killed is started again", async () => {
    await board.create(server);
    await match.start();
    await match.type("e4");
    const [, pid] = await server.program.log.find(SIDECAR_STARTED);
    await bob.chat.after(() => process.kill(Number(pid), "SIGKILL"), /^Parlor is back/);
    await match.type("e5");
  });

  await step("a second run with its own PORT, DATA and OPS keeps to itself", async () => {
    const second = await makeRun("other games", "OPS=Olga");
    const other = await sandbox.join(second, "Ann");
    await seesLobby(other);
    await other.ask("/chess board cancel", /^You need the permission/);
    await other.ask("/chess play spawn black", /^You are Black, and waiting/);
    await match.type("Nf3");
    await second.program.kill("SIGINT");
    await match.type("Nc6");
  });

  await step("Ctrl-C stops everything", async () => {
    await server.program.kill("SIGINT");
    await until("every process to end", () => !server.program.hasProcesses);
    assert.match(await until("Ann to be sent away", () => ann.gone), /Server closed/);
  });

  await step("the next run has the same board, game and operator", async () => {
    const next = await makeRun("my games");
    const [black, white] = [await sandbox.join(next, "Bob"), await sandbox.join(next, "Ann")];
    await new Match(next, board, white, black, match.game).type("Bb5");
    assert.ok(!next.program.log.lines.some((line) => line.includes("Built the lobby")), "the lobby was built twice");
    await white.ask("/chess board cancel", /^Nothing is waiting for your word/);
    await black.ask("/chess board cancel", /^You need the permission/);
  });
});
