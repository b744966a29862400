import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";
import { freePort, HOST } from "../harness/server.ts";

scenario("an operator runs a translated server on a NATS of their own", async (sandbox, step) => {
  const port = await freePort();
  const url = `nats://${HOST}:${port}`;
  const binary = execFileSync("go", ["tool", "-n", "nats-server"], { cwd: REPOSITORY, encoding: "utf8" }).trim();
  const options = ["--config", "deploy/nats/nats.conf", "--addr", HOST, "--port", `${port}`, "--http_port", "-1"];
  const passwords = ["SIDECAR_PASSWORD=first", "BRIDGE_PASSWORD=second"];
  sandbox.run("NATS", "env", [...passwords, binary, ...options, "--store_dir", join(sandbox.folder, "nats")]);
  const nats = { urls: [url], user: "sidecar", password: "first" };
  sandbox.configure({ nats });
  const link = { url, server: "main", user: "bridge-main", password: "second" };
  writeFileSync(join(sandbox.data, "link.json"), JSON.stringify(link));

  const server = await sandbox.startServer({ sidecar: false, operators: ["Olga"] });
  const sidecar = await sandbox.startSidecar(server);
  await server.askSidecar("chess board create park pocket 20 63 20 north", /park/);
  const olga = await sandbox.join(server, "Olga");
  const bob = await sandbox.join(server, "Bob");
  const reword = (stock: string, text: string) => {
    const file = join(sandbox.data, "messages.txt");
    writeFileSync(file, readFileSync(file, "utf8").replace(`text:  ${stock}\n`, `text: ${text}\n`));
  };

  await step("status is for operators", async () => {
    await olga.ask("/parlor status", /^NATS: external/);
    await bob.ask("/parlor status", /^You need the permission parlor\.status/);
  });

  await step("a reload translates the rules' refusals and the names in them", async () => {
    await bob.ask("/chess ai beginner white", /Computer \(beginner\)/);
    reword("you have no <0> left", "<9>");
    reword("no <0> of yours can reach <1>", "kein <0> kommt nach <1>");
    reword("knight", "Springer");
    reword("<red>Parlor's games are not available right now. Try again in a moment.", "<gold>Gleich wieder da.");
    await olga.ask("/parlor reload", /messages\.txt:\d+: <9> stands for nothing/);
    await bob.ask("/chess move Ne5", /^Kein Springer kommt nach e5\.$/);
  });

  await step("a reload switches a game off, and the other goes on", async () => {
    sandbox.configure({ nats, settlers: { enabled: false } });
    await bob.chat.after(() => olga.ask("/parlor reload", /^Reloaded config\.yml/), /^Parlor is back/);
    await olga.ask("/parlor status", /^settlers: switched off/);
    await bob.ask("/chess move e4", /Computer \(beginner\), \w\d to \w\d/);
  });

  await step("the bridge speaks the owner's words while the sidecar is away", async () => {
    await bob.chat.after(() => sidecar.kill(), /^Your game is paused/);
    await bob.ask("/chess list", /^Gleich wieder da\.$/);
    await bob.chat.after(() => sandbox.startSidecar(server), /^Parlor is back/);
    await bob.ask("/chess move Nh5", /^Kein Springer kommt nach h5\.$/);
  });
});
