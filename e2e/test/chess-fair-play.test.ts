import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { SELECTED } from "../chess/oracle.ts";
import { PATIENT, scriptedEngine, zoneAtNoon } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import {
  accept,
  challenge,
  exchange,
  position,
  resume,
  TEN_MOVES,
  typeAgainstComputer,
  typeMoves,
} from "../chess/typing.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";
import { carries } from "../settlers/oracle.ts";

const ABORTED = /aborted, and is not rated or kept\.$/;
const ADJOURNED = /^The game is kept, with its clocks\./;
const BOTH_FREE = /^2 boards are free/;
const SETTINGS = {
  ...PATIENT,
  rated_games_per_pair: 3,
  rewards_per_pair: 1,
  computer_rewards: 1,
  victory_commands: ["give {player} emerald"],
  computer_victory_commands: ["give {player} diamond"],
  think_time: 1,
  uci_command: scriptedEngine(TEN_MOVES),
};

/** Mates the scripted engine in eleven moves. */
async function beatEngine(player: Client, board: string, first?: () => Promise<void>): Promise<void> {
  await player.ask(`/chess ai engine white ${board}`, /^The game has started/);
  await first?.();
  const own = TEN_MOVES.split(" ").filter((_, ply) => ply % 2 === 0);
  await typeAgainstComputer(player, own.join(" "));
  await player.ask("/chess move Qxf7", /^You beat Computer \(engine\) by checkmate\./);
}

scenario("a spoilsport gains nothing, and nobody loses a game by leaving it for later", async (sandbox, step) => {
  sandbox.configure({ chess: SETTINGS });
  const start = () => sandbox.startServer({ env: { TZ: zoneAtNoon() } });
  let server = await start();
  const park = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");
  await park.create(server);
  await server.ask("chess board create yard pocket -30 63 -10 north", /^Created/);
  const join = (name: string) => sandbox.join(server, name);
  let [ann, bob] = await Promise.all([join("Ann"), join("Bob")]);
  const eve = await join("Eve");

  await step("until both have moved twice, resigning aborts, with no rating and no record", async () => {
    await challenge(ann, bob, "park");
    await bob.chat.find(/^Ann challenges you to chess\. .*The game is rated\./);
    await typeMoves(ann, bob, "e4 e5 Nf3");
    await exchange(bob, "/chess resign confirm", ABORTED, ann);
    await ann.ask("/chess stats", /^You have not finished a game/);
    await ann.ask("/chess top", /^No rated game has been finished yet/);
  });

  await step("a five-second clock is shown first and accepted, and leaving aborts too", async () => {
    await ann.ask("/chess play park M/5", /^You are White, and waiting/);
    await bob.ask(
      "/chess play",
      /^Ann is waiting at park, on these terms: Each move may take 0:05\. The game is rated/,
    );
    await bob.ask("/chess list", /^park: Ann wants an opponent/);
    await accept(bob, ann);
    await exchange(bob, "/chess leave", ABORTED, ann);
    await bob.until("a place off the board", () => !park.bounds.contains(bob.position));
  });

  await step("a move that is clicked ahead is played as soon as the opponent has moved", async () => {
    const match = new Match(server, park, ann, bob);
    await match.start();
    await bob.hud.hints.after(() => match.clickSquare(bob, "e7", "frame"), /^Premove: where will the pawn on e7 go/);
    await bob.hud.hints.after(() => match.clickSquare(bob, "e5", "frame"), /^Premove: e7 to e5\./);
    await bob.until("its outline", () => bob.particles.length > 0);
    await match.bothSee();
    await ann.ask("/chess move e4", /^1\.\.\. e5 \(Bob, /);
    match.game.loadPgn("e4 e5");
    await match.bothSee();
    assert.deepEqual(ann.particles, []);
  });

  await step("a short game is rated, and earns no reward", async () => {
    await typeMoves(ann, bob, "Nf3 Nc6");
    await bob.ask("/chess resign confirm", /^You lost to Ann by resignation\. Your rating is now 984 \(-16\)/);
    await ann.chat.find(/^You beat Bob by resignation\. Your rating is now 1016 \(\+16\)/);
    await ann.chat.find(/^A game needs ten moves a side to earn a reward\.$/);
  });

  await step("somebody who has no game is shown no stranger's PGN", async () => {
    await ann.ask("/chess pgn", /^1\. e4 e5 2\. Nf3 Nc6 1-0/);
    await eve.ask("/chess pgn", /^You have no game yet\./);
  });

  await step("a rematch holds the board against a stranger, and swaps the colours", async () => {
    await ann.chat.after(() => bob.bot.chat("/chess rematch"), /^Bob asks for a rematch\. You play Black\./);
    await bob.ask("/chess list", /^park: held for a rematch between Bob and Ann\.$/);
    await eve.ask("/chess play park", /^This board is held for a rematch between Bob and Ann\.$/);
    await ann.ask("/chess rematch", /^The game has started\. You are Black against Bob/);
    await ann.ask("/chess list", /^park: Bob against Ann, at move 1\./);
  });

  await step("a winner who was offline is told at login, and gets the reward", async () => {
    await typeMoves(bob, ann, TEN_MOVES);
    await ann.chat.after(() => bob.quit(), /^Bob is offline, and loses the game unless/);
    await ann.ask("/chess resign confirm", /^You lost to Bob by resignation\./);
    bob = await join("Bob");
    await bob.chat.find(/^While you were away:$/);
    await bob.chat.find(/^You beat Ann by resignation\. Your rating is now 1001 \(\+17\)/);
    await carries(bob, { emerald: 1 });
  });

  await step("rewards between the same two players stop for the day", async () => {
    await challenge(ann, bob, "park");
    await typeMoves(ann, bob, `${TEN_MOVES} Qxf7`);
    await ann.chat.find(/^Games against this opponent earn no more rewards today\.$/);
  });

  await step("so do those for beating the computer, and a hint cancels the reward", async () => {
    const askForHint = async () => {
      const [, san] = await ann.ask("/chess hint", /^Try (\S+): the \w+ from \w\d to \w\d\./);
      const { from, to } = new Chess().move(`${san}`);
      await ann.until("marks on both squares", () =>
        [from, to].every((square) => ann.blockAt(park.column(square).min) === SELECTED),
      );
      await ann.chat.find(/^A game with a hint earns no reward\.$/);
    };
    await Promise.all([beatEngine(ann, "park", askForHint), beatEngine(eve, "yard")]);
    await carries(eve, { diamond: 1 });
    await beatEngine(eve, "yard");
    await eve.chat.find(/^Wins against the computer earn no more rewards today\.$/);
    await Promise.all([carries(ann, {}), carries(bob, { emerald: 1 }), carries(eve, { diamond: 1 })]);
  });

  await step("after the day's rated games, a challenge says that it is not rated", async () => {
    await challenge(ann, bob, "park 60+600");
    await bob.chat.find(/^Ann challenges you .*not rated\. The two of you have had all your rated games/);
  });

  await typeMoves(ann, bob, "d4 d5 c4 e6");
  const fen = await position(ann);
  // Only his second move takes Bob's time past 70 minutes, and then it stands.
  const bobsClock = await bob.until("his clock", () => bob.hud.sidebar.find((line) => /Bob (7[1-9]|80):/.test(line)));
  const goesOn = async () => {
    await resume(ann, bob);
    assert.equal(await position(bob), fen);
    await bob.until("his clock as it was", () => bob.hud.sidebar.includes(bobsClock));
  };

  await step("a game is adjourned by consent, which frees the board", async () => {
    await bob.ask("/chess leave", /^Your game is still on\./);
    await exchange(bob, "/chess adjourn", /^You have asked to adjourn/, ann, /^Bob asks to adjourn/);
    await exchange(ann, "/chess accept", ADJOURNED, bob);
    await eve.ask("/chess play park", /^You are White, and waiting/);
  });

  await step("one who avoids it is warned, and it goes on at another board with its clocks", async () => {
    await bob.chat.after(() => ann.bot.chat("/chess resume"), /^Ann asks to resume/);
    await bob.ask("/chess decline", /^You did not resume your game against Ann\..* forfeits it\./);
    await goesOn();
    await ann.ask("/chess list", /^yard: Ann against Bob, at move 3\./);
  });

  await step("leaving after a restart adjourns it, and the other player is told at login", async () => {
    await server.program.kill();
    server = await start();
    await server.askSidecar("chess list", /^yard: Ann against Bob/);
    bob = await join("Bob");
    await bob.chat.find(/^Ann is offline, so the clocks are stopped\./);
    await bob.ask("/chess leave", ADJOURNED);
    ann = await join("Ann");
    await ann.chat.find(/^Your game against Bob was adjourned\.$/);
    await goesOn();
  });

  await step("when both log out, the board is freed, and the game waits for them", async () => {
    await bob.chat.after(() => ann.quit(), /^Ann is offline/);
    await sandbox.reconfigure(server, { chess: { ...SETTINGS, disconnect_grace: 1, restart_grace: 1 } });
    bob.quit();
    await eventually(async () => assert.match((await server.ask("chess list", / free\b/)).input, BOTH_FREE));
    [ann, bob] = await Promise.all([join("Ann"), join("Bob")]);
    await bob.chat.find(/^Your game against Ann was adjourned\.$/);
    await ann.chat.find(/\[Resume\]$/);
    await goesOn();
    await ann.ask("/chess stats", /^Against people: 2 won, 0 drawn, 1 lost\.$/);
  });
});
