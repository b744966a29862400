import assert from "node:assert/strict";
import { join } from "node:path";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { stockStyle } from "../chess/style.ts";
import { JVM_OPTIONS, jdkTool, SAVED_CLASSES } from "../harness/java.ts";
import { scenario } from "../harness/scenario.ts";
import { HOST, Server } from "../harness/server.ts";

scenario("chess is typed and pasted", async (sandbox, step) => {
  // A server in a container often has no locale.
  const env = { LC_ALL: "C", PARLOR_RCON_PASSWORD: "correct horse" };
  const args = [...JVM_OPTIONS, ...SAVED_CLASSES, "-jar", "bin/parlor-standalone.jar", "--data", sandbox.data];
  args.push("--port", "0", "--rcon-port", "0", "--ops", "", "--setup", "");
  const server = await Server.ready(sandbox.run("the server", jdkTool("java"), args, { env }));
  await new Board("park", stockStyle(), new Vec3(45, 63, 10), "south").create(server);
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);

  await step("a refusal repeats what was typed in chat, at the console and over RCON", async () => {
    await ann.ask("/chess clock ½+x", /^Can't read "½\+x" as a time control/);
    await server.ask("chess fen ½♘", /½♘/);
    const [, port] = await server.program.log.find(/^rcon: listening on 127\.0\.0\.1:(\d+)/);
    const words = ["rcon", "--addr", `${HOST}:${port}`, "chess fen ½♘"];
    const rcon = sandbox.run("parlor rcon", join(sandbox.data, "bin/parlor"), words, { env });
    await rcon.status();
    assert.match(rcon.log.lines.join(), /½♘/);
  });

  await step("a position comes from an address, and a clock has spaces", async () => {
    await ann.ask("/chess setup https://lichess.org/analysis/4k1n1/7p/8/8/8/8/8/4K2R_w_K_-_0_1", /position is set up/);
    await bob.chat.after(() => ann.bot.chat("/chess challenge Bob 5 + 3 white"), /5:00, and gains 0:03/);
    await bob.ask("/chess accept", /You are Black/);
  });

  await step("moves come from a book", async () => {
    await ann.ask("/chess move 1. O–O!", /^1\. O-O \(/);
    await bob.ask("/chess move 1… ♞\u200bf6", / Nf6 \(/);
  });
});
