import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { until } from "../harness/wait.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
const TEN_MOVES = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5".split(" ");
const STARTED = /^The game has started\. You are White against (\w+)/;

type Pair = [white: Client, black: Client];

scenario("six players play a Swiss on two boards, through a killed sidecar", async (sandbox, step) => {
  sandbox.configure({ chess: { tournament_break: 1, tournament_prizes: ["1 give {player} diamond"] } });
  const server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  const boards = [
    new Board("east", stockStyle(), new Vec3(12, 63, 45), "north"),
    new Board("west", stockStyle(), new Vec3(-50, 63, 45), "north"),
  ];
  for (const board of boards) {
    await board.create(server);
  }
  const players = await Promise.all(NAMES.map((name) => sandbox.join(server, name)));
  const named = (name = "") => players[NAMES.indexOf(name)] ?? assert.fail(`there is no player ${name}`);
  const played: string[] = [];

  /** Waits for a game that has not been seen yet, and for both its players to be at one board. */
  const nextGame = async (): Promise<Pair> => {
    const label = (pair: Pair) => pair.map(({ name }) => name).join("-");
    const pair = await until("a game to start", () =>
      players
        .flatMap((white) => white.chat.lines.map((line) => ({ white, black: STARTED.exec(line)?.[1] })))
        .flatMap(({ white, black }): Pair[] => (black ? [[white, named(black)]] : []))
        .find((each) => !played.includes(label(each))),
    );
    played.push(label(pair));
    await until("both at a board", () => boards.some(({ bounds }) => pair.every((p) => bounds.contains(p.position))));
    return pair;
  };
  const move = async ([white, black]: Pair, from: number, to: number) => {
    for (let ply = from; ply < to; ply++) {
      await (ply % 2 ? black : white).ask(`/chess move ${TEN_MOVES[ply]}`, new RegExp(` ${TEN_MOVES[ply]} \\(`));
    }
  };
  /** The player who is later in the alphabet loses. */
  const resign = ([white, black]: Pair) =>
    (white.name > black.name ? white : black).ask("/chess resign confirm", /^You have \d points? in cup/);
  const playShortGame = async () => {
    const pair = await nextGame();
    await move(pair, 0, 4);
    await resign(pair);
  };
  let first: Pair[] = [];

  await step("everybody joins, two pairs get a board, and the third sees what it waits for", async () => {
    await server.askSidecar("chess tournament create swiss cup 10+0 2", /^The tournament cup is created/);
    for (const player of players) {
      await player.chat.find(/^The chess tournament cup is open\. A Swiss of up to 2 rounds/);
      await player.ask("/chess tournament join", /^You have joined the tournament cup/);
    }
    await server.askSidecar("chess tournament start", /^The tournament cup has started/);
    first = [await nextGame(), await nextGame()];
    await until("Cat's banner", () => named("Cat").hud.banner === "cup: You play Fay once a board is free.");
    await Promise.all(first.map((pair) => move(pair, 0, 10)));
  });

  await step("a new sidecar goes on with both games and the waiting one", async () => {
    await named("Ann").chat.after(() => sidecar.kill(), /^Your game is paused/);
    await named("Ann").chat.after(() => sandbox.startSidecar(server), /^Parlor is back/);
    await Promise.all(first.map((pair) => move(pair, 10, 20).then(() => resign(pair))));
    await playShortGame();
  });

  await step("the second round has new opponents, and the winner is paid once", async () => {
    for (let game = 0; game < 3; game++) {
      await playShortGame();
    }
    assert.equal(new Set(played.map((label) => label.split("-").sort().join())).size, 6);
    await named("Ann").chat.find(/^You won the chess tournament cup, with 2 points! That earns a prize\./);
    await server.program.log.find(/Gave.*Ann/);
    await named("Fay").ask("/chess tournament standings", /^6\. Fay, 0 points \(won 0, drew 0, lost 2/);
    assert.equal(sandbox.printed.filter((line) => /Gave/.test(line)).length, 1);
  });
});
