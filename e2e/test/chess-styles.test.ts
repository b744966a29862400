import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Vec3 } from "vec3";
import { writeBoardStyle } from "../chess/files.ts";
import type { Client } from "../harness/client.ts";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

/** Whether a client has a block with that name and at least those properties. */
function has(client: Client, at: Vec3, state: string): boolean {
  const [name, ...properties] = state.replace("minecraft:", "").split(/[[,\]]/);
  const block = client.bot.blockAt(at);
  const actual = Object.entries(block?.getProperties() ?? {}).map(([key, value]) => `${key}=${value}`);
  return block?.name === name && properties.every((property) => property === "" || actual.includes(property));
}

scenario("styles stand on a server as their files say", async (sandbox, step) => {
  writeBoardStyle(sandbox.data, "cellar", { enclosure: "stone", light_level: 13 });
  const server = await sandbox.startServer();
  const ann = await sandbox.join(server, "Ann");
  const build = async (style: string, origin: Vec3, facing: string, middle: Vec3) => {
    await server.teleport(ann, middle);
    const command = `chess board create ${style} ${style} ${origin.x} ${origin.y} ${origin.z} ${facing}`;
    await server.askSidecar(command, /^Created the board/);
  };

  for (const [style, origin, facing, middle] of [
    ["pocket", new Vec3(20, 63, 20), "east", new Vec3(30, 64, 30)],
    ["club", new Vec3(-20, 63, 20), "south", new Vec3(-45, 64, 45)],
  ] as const) {
    await step(`${style} has every state that "parlor styles blocks" prints`, async () => {
      await build(style, origin, facing, middle);
      const file = join(REPOSITORY, "pkg/stylecfg/stock/board_styles", `${style}.yml`);
      const args = ["styles", "blocks", file, "--facing", facing];
      const lines = execFileSync(join(REPOSITORY, "bin/parlor"), args, { encoding: "utf8" }).trim().split("\n");
      assert.ok(lines.some((line) => line.includes("_stairs[")));
      const isMissing = (line: string) => {
        const [x, y, z, state = ""] = line.split(" ");
        return !has(ann, origin.offset(Number(x), Number(y), Number(z)), state);
      };
      await eventually(() => assert.deepEqual(lines.filter(isMissing).slice(0, 5), []));
    });
  }

  await step("a board with stone walls has lights within", async () => {
    const origin = new Vec3(20, 63, -20);
    await build("cellar", origin, "north", origin.offset(17, 1, -17));
    const cornerOfD4 = origin.offset(17, 1, -13);
    for (const at of [cornerOfD4, cornerOfD4.offset(0, 5, 0)]) {
      await eventually(() => assert.ok(has(ann, at, "light[level=13]"), `no light at ${at}`));
    }
  });
});
