import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { jdkTool } from "./java.ts";
import { REPOSITORY } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";
import { freePort, HOST, Server, START_PATIENCE_MS } from "./server.ts";

/** Without it, an answer at Paper's console reads like one at the standalone server's. */
const LINE_START = /^\[\d\d:\d\d:\d\d INFO\]: /;

/** The standalone server's plain, whose grass is at the height 63. */
const LAYERS = Object.entries({ bedrock: 1, stone: 123, dirt: 3, grass_block: 1 }).map(([block, height]) => ({
  block: `minecraft:${block}`,
  height,
}));

interface Options {
  sidecar: boolean;
  operators: string[];
  world: string;
}

/** Starts a Paper server with the plugin in the sandbox's folder. */
export async function startPaper(sandbox: Sandbox, jar: string, options: Options): Promise<Server> {
  const { EULA, PAPER_PLUGIN } = process.env;
  assert.ok(EULA === "true", "Paper runs only if you accept https://aka.ms/MinecraftEULA; if you do, add EULA=true");
  assert.ok(PAPER_PLUGIN, "PAPER_PLUGIN must name the plugin's jar, as it does under make e2e-paper");
  const port = await freePort();
  for (const [name, text] of Object.entries({ "eula.txt": `eula=${EULA}\n`, ...settings(port, options) })) {
    const file = join(sandbox.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  copyFileSync(PAPER_PLUGIN, join(sandbox.folder, "plugins/parlor.jar"));

  // What Paper downloads at its first start is kept for the next test.
  const downloads = `-DbundlerRepoDir=${join(REPOSITORY, "build/paper")}`;
  const args = ["-Xmx2g", downloads, "-Dterminal.ansi=false", "-jar", jar, "--nogui", "--nojline"];
  const program = sandbox.run("Paper", jdkTool("java"), args, { cwd: sandbox.folder, noise: LINE_START });
  await program.log.find(/^Done \(/, 0, START_PATIENCE_MS);
  if (options.sidecar) {
    await program.log.find(/Connected to sidecar/);
  }
  return new Server(program, port);
}

/** Clients join together, type faster than people do, and fly in straight lines. */
function settings(port: number, { operators, world }: Options): Record<string, string> {
  const properties = {
    "server-ip": HOST,
    "server-port": port,
    "online-mode": false,
    "enforce-secure-profile": false,
    "white-list": false,
    "allow-flight": true,
    "spawn-protection": 0,
    difficulty: "peaceful",
    "level-name": world,
    "level-type": "minecraft:flat",
    "generate-structures": false,
    "generator-settings": JSON.stringify({ biome: "minecraft:plains", layers: LAYERS }),
  };
  return {
    "server.properties": Object.entries(properties)
      .map(([key, value]) => `${key}=${value}\n`)
      .join(""),
    "ops.json": JSON.stringify(operators.map((name) => ({ uuid: offlineId(name), name, level: 4 }))),
    "bukkit.yml": stringify({ settings: { "connection-throttle": -1 } }),
    "spigot.yml": stringify({
      commands: { "enable-spam-exclusions": true, "spam-exclusions": ["/"] },
      settings: { "moved-too-quickly-multiplier": 1000 },
    }),
  };
}

/** The version 3 UUID that a server in offline mode gives a name. */
function offlineId(name: string): string {
  const bytes = createHash("md5").update(`OfflinePlayer:${name}`).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x30, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
