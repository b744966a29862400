import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { guideCommands } from "../chess/guide.ts";
import { asBuilt, blockSeenBy, entitiesSeenBy, spotOn, type Table, TableGame } from "../chess/table.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

const SITE = new Box(new Vec3(-9, 63, -13), new Vec3(10, 67, -1));
const WHITE_CHAIR = new Vec3(1, 66, -1);
const BLACK_CHAIR = new Vec3(1, 66, -12);
const BUILT = /^Successfully filled|^Changed the block/;
const UNCALIBRATED = /could not calibrate board orientation against the standard start/;

/** The guide's table, with a banner on each white rook. */
const inn: Table = {
  corner: new Vec3(-3, 64, -10),
  side: 1,
  heightOf: ({ color, type }) => (type === "p" ? 0.5 : color + type === "wr" ? 2 : 1),
  look(client, square) {
    const foot = spotOn(inn, square).floored();
    const blocks = [foot, foot.offset(0, 1, 0)].map((at) => blockSeenBy(client, at));
    return blocks.every((block) => block.includes('"air"'))
      ? undefined
      : blocks.join().replace(/"rotation":"?\d+"?/g, "");
  },
};

scenario("the guide's table of blocks is adopted, played on and given back", async (sandbox, step) => {
  const [plate = [], pieces = [], [adopt = "", ...labels] = []] = guideCommands();
  const check = labels.pop() ?? "";
  sandbox.configure({ chess: { stand_grace: 1, think_time: 1 } });
  const start = () => sandbox.startServer({ operators: ["Olga"] });
  let server = await start();
  const gather = () => Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  let [ann, bob] = await gather();
  const sit = async (player: Client, chair: Vec3, answer: RegExp) => {
    await server.teleport(player, chair.offset(-0.5, -2, 0.5));
    await player.chat.after(() => player.hands.placeOn(chair), answer);
    await player.until("a seat on the chair", () =>
      player.riding.eyes?.equals(chair.offset(0.5, 0.5, 0.5).offset(0, 1.02, 0)),
    );
  };
  const begin = async () => {
    await sit(ann, WHITE_CHAIR, /You are White/);
    await ann.until("the menu of clocks and opponents", () => ann.bot.currentWindow);
    await sit(bob, BLACK_CHAIR, /The game has started/);
    await ann.until("the menu to close", () => !ann.bot.currentWindow);
    return new TableGame(inn, ann, bob);
  };
  const putUpSign = async (writer: Client, on: Vec3, lines: string[], answer: RegExp) => {
    await server.teleport(writer, on.offset(0.5, 1, 2.5));
    await server.ask(`give ${writer.name} oak_sign`, /^Gave/);
    await writer.hands.hold("oak_sign");
    await writer.chat.after(() => writer.hands.putUpSign(on, ...lines), answer);
  };
  const label = async (lines: string[]) => {
    for (const line of lines) {
      await server.ask(line, /^That model is a/);
    }
  };
  const labelAndCheck = async (lines: string[]) => {
    await label(lines);
    await server.ask(check, /^The table inn is ready/);
  };

  await server.program.log.find(/There are no chess tables\. Put one down/);
  for (const line of [...plate, ...pieces]) {
    await server.ask(line, BUILT);
  }
  for (const [x, rotation] of [
    [-3, 0],
    [4, 8],
  ]) {
    await server.ask(
      `setblock ${x} 65 -3 white_banner[rotation=${rotation}]{patterns: [{color: "red", pattern: "cross"}]}`,
      BUILT,
    );
  }
  const isAsBuilt = await asBuilt(ann, SITE);
  assert.match(`${inn.look(ann, "h1")}`, /cross/);

  await step("it is refused, with marks, until its models have labels", async () => {
    await server.ask(adopt, UNCALIBRATED);
    await label(labels.slice(0, -1));
    await server.ask(check, /e8.*black king/i);
    await ann.until("a mark on e8", () =>
      entitiesSeenBy(ann).find(({ position }) => position.distanceTo(spotOn(inn, "e8", 0, 0)) < 0.1),
    );
    await labelAndCheck(labels.slice(-1));
    await isAsBuilt(ann);
  });

  await step("two players sit down and play through captures and a promotion", async () => {
    const tableGame = await begin();
    await tableGame.play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nc6 bxa8=Q");
    const beside = [...SITE].filter(({ x, y }) => y === 64 && (x < -3 || x > 4));
    const captured = () => beside.map((at) => bob.blockAt(at)).filter((block) => block !== "air");
    await eventually(() =>
      assert.deepEqual(captured().sort(), [
        "blackstone_slab",
        "blackstone_slab",
        "blackstone_slab",
        "polished_basalt",
        "quartz_slab",
      ]),
    );
  });

  await step("standing up resigns, and the reset puts every block back", async () => {
    await ann.chat.after(() => bob.riding.getOff(), /Bob has stood up, and resigns unless/);
    await ann.chat.find(/resigns\. \w+ wins/);
    await isAsBuilt(bob);
    await ann.until("Ann to be on foot", () => !ann.riding.eyes);
  });

  await step("a game outlives a SIGKILL, and the reset is exact after it too", async () => {
    const tableGame = await begin();
    await tableGame.play("h4 g5 hxg5 e6 Rh3");
    await server.program.kill();
    server = await start();
    [ann, bob] = await gather();
    [tableGame.white, tableGame.black] = [ann, bob];
    await tableGame.bothSee();
    await tableGame.play("Qxg5");
    await ann.ask("/chess resign confirm", /resigns\. \w+ wins/);
    await isAsBuilt(ann);
  });

  await step("nobody can break it until it is removed", async () => {
    await server.teleport(ann, new Vec3(-2.5, 64, -1.5));
    await ann.hud.hints.after(() => ann.hands.dig(new Vec3(-3, 64, -4)), /This chess table is protected/);
    await server.ask("chess table remove inn", /^Removed the table inn/);
    await isAsBuilt(bob);
  });

  const olga = await sandbox.join(server, "Olga");
  await step("a sign adopts it again, for an operator alone", async () => {
    await putUpSign(ann, new Vec3(-3, 63, -1), ["[ChessTable]", "inn"], /You need the permission chess\.table\.adopt/);
    await putUpSign(olga, new Vec3(-2, 63, -1), ["[ChessTable]", "inn"], UNCALIBRATED);
    await server.teleport(olga, new Vec3(-3.5, 64, -3.5));
    await olga.hands.click(new Vec3(-2.5, 64.4, -3.5));
    await olga.ask("/chess table label inn white pawn", /^That model is a white pawn, with 8 of it/i);
    await labelAndCheck(labels.slice(1));
  });

  await step("a player from afar is seated by command, and meets the computer", async () => {
    await server.teleport(ann, new Vec3(60.5, 64, 60.5));
    await ann.ask("/chess play inn white", /waiting for an opponent to take the other chair/);
    await ann.hands.choose("Level 1: beginner");
    await ann.ask("/chess move e4", /\(Computer /);
    await ann.until("a seat", () => ann.riding.eyes);
    await ann.until("the pawn on e4", () => inn.look(ann, "e4") && !inn.look(ann, "e2"));
  });

  await step("a leaderboard shows who has won", async () => {
    await putUpSign(olga, new Vec3(-6, 63, 4), ["[ChessLeaderboard]", "wins"], /^That sign now shows the ranking/);
    const words = () => JSON.stringify(bob.bot.blockAt(new Vec3(-6, 64, 4))?.entity ?? "");
    await bob.until("the ranking", () => /Chess wins.*Ann.*Bob/.test(words()));
  });
});
