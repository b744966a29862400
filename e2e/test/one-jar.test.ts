import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { JVM_OPTIONS, jdkTool } from "../harness/java.ts";
import { REPOSITORY } from "../harness/program.ts";
import { scenario } from "../harness/scenario.ts";
import { Server, START_PATIENCE_MS } from "../harness/server.ts";
import { eventually, until } from "../harness/wait.ts";
import { TOUR_SETTLERS, tour } from "../tour/tour.ts";

function output(command: string, args: string[], cwd?: string): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", maxBuffer: 1 << 24 }).trim();
}

scenario("an owner has nothing but a jar from a release", async (sandbox, step) => {
  const platform = output("go", ["env", "GOHOSTOS", "GOHOSTARCH"]).replace("\n", "-");
  const dist = join(sandbox.folder, "the release");
  const make = sandbox.run("make dist", "make", ["dist", `PLATFORMS=${platform}`, `DIST=${dist}`]);
  assert.equal(await make.status(START_PATIENCE_MS), 0);
  const hasPaper = !existsSync(join(REPOSITORY, "build/paper-left-out"));
  const plugins = hasPaper ? ["parlor-bridge.jar", `parlor-bridge-${platform}.jar`] : [];
  const jars = ["parlor-standalone.jar", ...plugins];
  const version = output(join(dist, `parlor-${platform}`), ["--version"]).replace("parlor version ", "");

  await step("every file of the release has its checksum", async () => {
    const files = ["LICENSE", "NOTICES.txt", `parlor-${platform}`, ...jars];
    assert.deepEqual(readdirSync(dist).sort(), [...files, "SHA256SUMS"].sort());
    const sum = (file: string) =>
      createHash("sha256")
        .update(readFileSync(join(dist, file)))
        .digest("hex");
    assert.deepEqual(
      readFileSync(join(dist, "SHA256SUMS"), "utf8").trim().split("\n").sort(),
      files.map((file) => `${sum(file)}  ${file}`).sort(),
    );
  });

  await step("every jar has the binary's version, and notices for all that is in it", async () => {
    for (const jar of jars) {
      const text = (entry: string) => {
        output(jdkTool("jar"), ["xf", join(dist, jar), entry], sandbox.folder);
        return readFileSync(join(sandbox.folder, entry), "utf8");
      };
      const entries = output(jdkTool("jar"), ["tf", join(dist, jar)]).split("\n");
      assert.equal(entries.includes(`sidecar/${platform}/parlor`), jar !== "parlor-bridge.jar");
      assert.ok(entries.includes("META-INF/LICENSE") && entries.includes("META-INF/NOTICES.txt"));
      assert.ok(text("META-INF/MANIFEST.MF").includes(`Implementation-Version: ${version}\r\n`));
      assert.ok(!plugins.includes(jar) || text("plugin.yml").includes(`\nversion: ${version}\n`));

      const known = ["io/github/parlormc/", ...(text("META-INF/NOTICES.txt").match(/(?<=\[)[\w/]+\/(?=\])/g) ?? [])];
      const strangers = entries
        .filter((entry) => entry.endsWith(".class"))
        .map((entry) => entry.replace(/^META-INF\/versions\/\d+\//, ""))
        .filter((entry) => !known.some((folder) => entry.startsWith(folder)));
      assert.equal(strangers[0], undefined, `add the library of ${strangers[0]} to internal/notices/preamble.txt`);
    }
  });

  const home = join(sandbox.folder, "empty");
  mkdirSync(home);
  copyFileSync(join(dist, "parlor-standalone.jar"), join(home, "parlor-standalone.jar"));
  const env = Object.fromEntries(
    Object.entries(TOUR_SETTLERS).map(([key, value]) => [`PARLOR_SETTLERS_${key.toUpperCase()}`, `${value}`]),
  );
  const args = [...JVM_OPTIONS, "-jar", "parlor-standalone.jar", "--port", "0"];
  const start = () => Server.ready(sandbox.run("the jar", jdkTool("java"), args, { cwd: home, env }));
  const secret = () => JSON.parse(readFileSync(join(home, "data/link.json"), "utf8")).password;
  const server = await start();
  await tour(sandbox, step, server);

  await step("the website has both games", async () => {
    const [, url] = await server.program.log.find(/Serving the website.*(http:\/\/127\.0\.0\.1:\d+)/);
    const read = async (path: string) => (await fetch(`${url}${path}`)).text();
    await eventually(async () => {
      assert.match(await read("/chess/games/1"), /Bob won by checkmate/);
      assert.match(await read("/settlers/games/1"), /Team Blue won/);
    });
  });

  await step("the sidecar does not outlive a server that is killed", async () => {
    process.kill(server.program.pid, "SIGKILL");
    await until("the sidecar to stop", () => !server.program.hasProcesses);
  });

  await step("the next start has a fresh secret, and remembers who won", async () => {
    const before = secret();
    const next = await start();
    assert.notEqual(secret(), before);
    await next.ask("set.top", /^1\. Ann: 1 won of 1$/);
  });
});
