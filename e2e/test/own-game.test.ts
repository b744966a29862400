import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { START_PATIENCE_MS } from "../harness/server.ts";

scenario("an owner runs a sidecar with a game of their own", async (sandbox, step) => {
  const binary = join(sandbox.folder, "connect four");
  const backup = join(sandbox.folder, "parlor.zip");
  const succeeds = async (command: string, ...args: string[]) =>
    assert.equal(await sandbox.run(`${command} ${args[0]}`, command, args).status(START_PATIENCE_MS), 0);
  const start = async () => {
    const server = await sandbox.startServer({ binary, operators: ["Ann"] });
    const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
    await server.teleport(ann, new Vec3(0.5, 64, 0.5));
    await server.teleport(bob, new Vec3(1.5, 64, 0.5));
    return { server, ann, bob };
  };
  const cell = (column: number, row: number) => new Vec3(column - 3, 64 + row, -6);
  const shows = (client: Client, at: Vec3, colour: string) =>
    client.until(`${colour} at ${at}`, () => client.blockAt(at)?.startsWith(colour));

  await succeeds("go", "build", "-C", "examples/connectfour", "-o", binary);
  let { server, ann, bob } = await start();
  const round = async (row: number) => {
    await ann.hands.click(cell(3, row).offset(0.5, 0.5, 0.99));
    await shows(bob, cell(3, row), "red");
    await bob.hands.click(cell(4, row).offset(0.5, 0.5, 0.99));
    await shows(ann, cell(4, row), "yellow");
  };

  await step("two players begin Connect Four on the unchanged jar", async () => {
    await ann.ask("/four create yard", /^Click a column/);
    await shows(ann, cell(3, 0), "blue");
    await round(0);
    await round(1);
  });

  await step("a backup of the running game brings it back after its state is lost", async () => {
    await succeeds(binary, "backup", "--data", sandbox.data, backup);
    await server.program.kill();
    rmSync(join(sandbox.data, "state"), { recursive: true });
    await succeeds(binary, "restore", "--data", sandbox.data, "--force", backup);
    ({ server, ann, bob } = await start());
    await shows(ann, cell(4, 1), "yellow");
  });

  await step("they play it out", async () => {
    await round(2);
    await bob.chat.after(() => ann.hands.click(cell(3, 3).offset(0.5, 0.5, 0.99)), /^Ann wins with four in a line/);
  });
});
