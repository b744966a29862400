import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { writeBoardStyle } from "../chess/files.ts";
import { Box } from "../harness/box.ts";
import { scenario } from "../harness/scenario.ts";
import { Snapshot } from "../harness/snapshot.ts";

const span = (...[a = 0, b = 0, c = 0, x = 0, y = 0, z = 0]: number[]) => new Box(new Vec3(a, b, c), new Vec3(x, y, z));

const LANDSCAPE = [
  "fill -4 64 -30 20 66 -5 dirt",
  "fill 0 67 -25 14 72 -10 granite",
  "fill 3 63 -22 9 68 -14 cave_air",
  "fill 24 61 -20 32 63 -8 water",
  "fill 34 64 -46 48 65 -36 sand",
  "fill -8 64 2 49 64 2 oak_log[axis=x]",
  "fill 38 64 -30 38 71 6 cobblestone",
  "fill 20 64 -42 20 64 -32 stone_brick_stairs[facing=east,half=top]",
  "setblock 37 66 -3 wall_torch[facing=west]",
  "setblock 10 73 -12 poppy",
  "setblock 25 63 -9 oak_slab[type=top,waterlogged=true]",
];

/** The bounds of each style with a1 at 0 63 0, facing north. */
const SITES = {
  small: span(-3, 63, -24, 24, 73, 3),
  medium: span(-5, 63, -40, 40, 70, 5),
  large: span(-5, 63, -47, 48, 71, 6),
};

scenario("a board gives back the terrain that it replaced", async (sandbox, step) => {
  writeBoardStyle(sandbox.data, "small", { square_size: 3, frame_width: 2, height: 9, frame: "gold_block" });
  writeBoardStyle(sandbox.data, "medium", { frame: "iron_block" });
  writeBoardStyle(sandbox.data, "large", { square_size: 6, height: 7, frame: "diamond_block" });
  const frames = { small: "gold_block", medium: "iron_block", large: "diamond_block" };
  const start = async () => {
    const server = await sandbox.startServer({ sidecar: false });
    const witness = await sandbox.join(server, "Wendy");
    await server.ask("gamemode spectator Wendy", /Spectator Mode/);
    witness.bot.physicsEnabled = false;
    await server.teleport(witness, new Vec3(20.5, 80, -20.5));
    return { server, witness };
  };
  let { server, witness } = await start();
  let sidecar = await sandbox.startSidecar(server);
  for (const command of LANDSCAPE) {
    await server.ask(command, /^Successfully filled|^Changed the block/);
  }
  await witness.until("the last block", () => witness.blockAt(new Vec3(25, 63, -9)) === "oak_slab");
  const terrain = await Snapshot.take(witness, span(-8, 60, -50, 51, 75, 9));

  const create = (style: string) => server.askSidecar(`chess board create park ${style} 0 63 0 north`, /^Created/);
  const remove = async () => {
    await server.ask("chess board delete park", /^This would delete the board park/);
    await server.ask("chess board confirm", /^Deleted the board park/);
  };
  const stands = async (style: keyof typeof SITES) => {
    const site = SITES[style];
    const shown = (at: Vec3) => (at.y === site.max.y ? "glass" : frames[style]);
    const skin = [...site].filter(({ x, y }) => y === site.max.y || (y === site.min.y && x === site.max.x));
    await witness.until(`the ${style} board`, () => skin.every((at) => witness.blockAt(at) === shown(at)));
    await terrain.isSeenBy(witness, { except: site });
  };
  /**
   * The bridge may still be comparing a board that already looks whole, and would mend it unasked. It answers a survey
   * only when it has finished in those chunks, and a board above the sky is surveyed before it is refused.
   */
  const settles = async () => {
    await server.ask("chess board create sky small 0 315 0 north", /beyond the world's height/);
    await witness.roundTrip();
  };

  await step("when it is restyled larger and smaller, and deleted", async () => {
    await create("medium");
    await stands("medium");
    for (const style of ["large", "small", "medium"] as const) {
      await server.ask(`chess board restyle park ${style}`, /^The board park now has the style/);
      await stands(style);
    }
    await remove();
    await terrain.isSeenBy(witness);
  });

  await step("when another is built there before the first has gone", async () => {
    await create("large");
    await stands("large");
    await server.ask("chess board delete park", /^This would delete/);
    await server.ask("chess board confirm\nchess board create park medium 0 63 0 north", /^Created/);
    await stands("medium");
    await remove();
    await terrain.isSeenBy(witness);
  });

  await step("when both processes are killed just after it is deleted", async () => {
    await create("large");
    await stands("large");
    await server.ask("save-all", /^Saved the game/);
    await remove();
    await Promise.all([server.program.kill(), sidecar.kill()]);

    ({ server, witness } = await start());
    sidecar = await sandbox.startSidecar(server);
    await terrain.isSeenBy(witness);
  });

  await step("redrawing mends what a command did to a board", async () => {
    await create("small");
    await stands("small");
    await settles();
    await server.setBlock(SITES.small.max, "dirt");
    await settles();
    assert.equal(witness.blockAt(SITES.small.max), "dirt");
    await server.ask("chess board redraw park", /^The board park is being redrawn/);
    await stands("small");
  });
});
