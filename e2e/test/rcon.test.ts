import assert from "node:assert/strict";
import { join } from "node:path";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { writeBoardStyle } from "../chess/files.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { Box } from "../harness/box.ts";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";
import { HOST, Server } from "../harness/server.ts";
import { Snapshot } from "../harness/snapshot.ts";

const PASSWORD = "correct horse";

scenario("an owner works from a shell", async (sandbox, step) => {
  const settings = ["PORT=0", "RCON_PORT=0", `DATA=${sandbox.data}`];
  const env = { PARLOR_RCON_PASSWORD: PASSWORD };
  const server = await Server.ready(sandbox.run("make run", "make", ["run", ...settings], { env }));
  const [, port] = await server.program.log.find(/^rcon: listening on 127\.0\.0\.1:(\d+)/);
  const parlor = async (command: string, args: string[], { status = 0, password = PASSWORD } = {}) => {
    const words = [...command.split(" "), "--addr", `${HOST}:${port}`, ...args];
    const program = sandbox.run(`parlor ${command}`, join(sandbox.data, "bin/parlor"), words, {
      env: { PARLOR_RCON_PASSWORD: password },
    });
    assert.equal(await program.status(), status);
    return program.log.lines.join("\n");
  };
  const ann = await sandbox.join(server, "Ann");
  const built = new Board("park", stockStyle(), new Vec3(-40, 63, -10), "west");

  await step("parlor rcon prints the sidecar's answer, and the server's", async () => {
    assert.match(await parlor("rcon", ["set.start"]), /queue/);
    assert.match(await parlor("rcon", ["tp", "Ann", "-55", "64", "0"]), /^Teleported Ann to -54\.5/);
  });

  await step("it waits for an answer that needs the server to tick", async () => {
    assert.match(await parlor("rcon", [built.createCommand]), /^Created the board park,/);
    await server.program.log.find(/Answer \d+ for RCON: Created the board park,/);
    await sees(ann, built, new Chess());
  });

  await step("a wrong password is refused", async () => {
    assert.match(await parlor("rcon", ["stop"], { status: 1, password: "guess" }), /refused the password/);
  });

  await step("parlor doctor finds all well, and then a mistake in a style", async () => {
    const report = await parlor("doctor", ["--data", sandbox.data]);
    assert.equal(
      report
        .match(/^ok +\w+/gm)
        ?.join(" ")
        .replace(/ok +/g, ""),
      "config chess NATS sidecar rooms bridge server plugin",
    );
    writeBoardStyle(sandbox.data, "typo", { frame: "sandston" });
    assert.match(
      await parlor("doctor", ["--data", sandbox.data], { status: 1 }),
      /FAIL +chess .*typo\.yml:\d.*sandstone/,
    );
  });

  await step("parlor styles place builds the same board by commands alone", async () => {
    const placed = new Board("plain", stockStyle(), new Vec3(-40, 80, -10), "west");
    const style = join(REPOSITORY, "pkg/stylecfg/stock/board_styles/standard.yml");
    assert.match(await parlor("styles place", [style, "-40", "80", "-10", "--facing", "west"]), /100%.*Placed/s);
    const signs = new Box(placed.panel(0, 0), placed.panel(7, 2));
    await (await Snapshot.take(ann, built.bounds)).isSeenBy(ann, { at: placed.bounds.min, except: signs });
  });
});
