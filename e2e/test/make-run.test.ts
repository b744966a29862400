import assert from "node:assert/strict";
import { join } from "node:path";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { scenario } from "../harness/scenario.ts";
import { freePort, Server } from "../harness/server.ts";
import { until } from "../harness/wait.ts";

const SIDECAR_STARTED = /Started the sidecar as process (\d+)/;

scenario("a newcomer types make run", async (sandbox, step) => {
  const board = new Board("spawn", stockStyle(), new Vec3(17, 63, 12), "south");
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

  await step("a board stands by the spawn", async () => {
    await sees(ann, board, new Chess());
    assert.ok([...board.bounds].some((block) => block.distanceTo(ann.position) < 10));
    assert.ok(!board.bounds.contains(ann.position));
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
    await match.start();
    await match.type("e4");
    const [, pid] = await server.program.log.find(SIDECAR_STARTED);
    await bob.chat.after(() => process.kill(Number(pid), "SIGKILL"), /^Parlor is back/);
    await match.type("e5");
  });

  await step("a second run with its own PORT, DATA and OPS keeps to itself", async () => {
    const second = await makeRun("other games", "OPS=Olga");
    const other = await sandbox.join(second, "Ann");
    await sees(other, board, new Chess());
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
    await white.ask("/chess board cancel", /^Nothing is waiting for your word/);
    await black.ask("/chess board cancel", /^You need the permission/);
  });
});
