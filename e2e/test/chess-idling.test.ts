import assert from "node:assert/strict";
import { PATIENT } from "../chess/settings.ts";
import { challenge, position, resume, typeAgainstComputer, typeMoves } from "../chess/typing.ts";
import { scenario } from "../harness/scenario.ts";

const OFFERED = /^Ann has not moved for 0:02\. .*\[Claim the win\] \[Adjourn\]$/;
const ADJOURNED = /^The game is kept, with its clocks\./;

// Once the times are short, each step only waits for what a timer does, or acts on an offer that stands for minutes.
scenario("an idle player holds up neither an opponent nor a board", async (sandbox, step) => {
  sandbox.configure({ chess: PATIENT });
  const server = await sandbox.startServer();
  await server.askSidecar("chess board create park pocket 20 63 -10 north", /^Created/);
  await server.ask("chess board create yard pocket -30 63 -10 north", /^Created/);
  const join = (name: string) => sandbox.join(server, name);
  const [ann, cat, dan] = await Promise.all([join("Ann"), join("Cat"), join("Dan")]);
  let bob = await join("Bob");

  await challenge(ann, bob, "park");
  await typeMoves(ann, bob, "e4 e5 Nf3 Nc6");
  const fen = await position(ann);
  await cat.ask("/chess ai beginner white yard", /^The game has started/);
  await typeAgainstComputer(cat, "Nf3 Nc3");
  const idleAgain = async () => {
    await bob.chat.after(() => resume(bob, ann), OFFERED);
    assert.equal(await position(bob), fen);
  };

  await step("with every board in use a player queues, and no win can be claimed early", async () => {
    await dan.ask("/chess play", /^No board is free\. You are number 1 in the queue/);
    await bob.ask("/chess claim", /^You can claim the win only once/);
  });

  await sandbox.reconfigure(server, { chess: { ...PATIENT, idle_time: 2, first_move_time: 5 } });

  await step("an idle game against the computer is adjourned, and its board goes to the queue", async () => {
    await cat.chat.find(/^It is your move\. Make it within .*, or the game is adjourned\.$/);
    await cat.chat.find(ADJOURNED);
    // Otherwise the board would wait a while for her rematch.
    cat.bot.chat("/chess leave");
    await dan.chat.find(/^You are White, and waiting for an opponent to type \/chess play yard\.$/);
  });

  await step("so is a seat freed in which somebody only waits", async () => {
    await dan.chat.find(/^Nothing has happened here for 0:04, so the board is free for others\.$/);
  });

  await step("a player who idles is warned, and then the opponent may adjourn", async () => {
    await ann.chat.find(/^It is your move\. Make it within .*, or your opponent may claim the win\.$/);
    await bob.chat.find(OFFERED);
    await ann.ask("/chess claim", /^You can claim the win only once/);
    await bob.ask("/chess adjourn", ADJOURNED);
  });

  await step("logging out then adjourns, and does not hand the idler the win", async () => {
    await idleAgain();
    await ann.chat.after(() => bob.quit(), ADJOURNED);
    bob = await join("Bob");
    await bob.chat.find(/^Your game against Ann was adjourned\.$/);
  });

  await step("or the opponent claims the win", async () => {
    await idleAgain();
    await bob.ask("/chess claim", /^You beat Ann by abandonment\. Your rating is now 1016 \(\+16\)/);
  });

  await step("no clock runs before the first move, which has a limit of its own", async () => {
    await dan.chat.after(() => cat.bot.chat("/chess challenge Dan white M/1"), /^Cat challenges you/);
    await dan.ask("/chess accept", /^White has not moved for too long\. The game is aborted/);
    await cat.chat.find(/^It is your move\. Make it within .*, or the game is aborted\.$/);
    await dan.ask("/chess stats", /^You have not finished a game/);
  });
});
