import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import type { Program } from "./program.ts";
import { eventually } from "./wait.ts";

export const HOST = "127.0.0.1";
/** Long enough for a build with cold caches, beside other scenarios. */
export const START_PATIENCE_MS = 900_000;
/** Below the ports that a system hands out, one of which another test's server could get at any moment. */
const NAMED_PORTS = [10_000, 32_000] as const;
const portsGiven = new Set<number>();

/** A Minecraft server that has said it is ready, and its console. */
export class Server {
  constructor(
    readonly program: Program,
    readonly port: number,
  ) {}

  static async ready(program: Program): Promise<Server> {
    const [, port] = await program.log.find(/^ready: connect to 127\.0\.0\.1:(\d+)/, 0, START_PATIENCE_MS);
    return new Server(program, Number(port));
  }

  /** Types a command at the console, and waits for its answer. */
  ask(line: string, answer: RegExp): Promise<RegExpExecArray> {
    return this.program.ask(line, answer);
  }

  /** As {@link ask}, for a game's command, which is typed again if it came too early or too late to be run. */
  async askSidecar(line: string, answer: RegExp): Promise<void> {
    const early = /^Unknown command|^Parlor('s games are not| was interrupted)|^That came too late|^You need the perm/;
    await eventually(async () => {
      const { input } = await this.ask(line, new RegExp(`${early.source}|${answer.source}`));
      assert.match(input, answer);
    });
  }

  async teleport(client: Client, to: Vec3): Promise<void> {
    // Whole numbers would mean the middle of a block.
    const place = to.toArray().map((n) => n.toFixed(3));
    await this.ask(`tp ${client.name} ${place.join(" ")}`, new RegExp(`^Teleported ${client.name} `));
    await client.roundTrip();
    await eventually(() => {
      assert.ok(client.position.distanceTo(to) < 0.2, `${client.name} is at ${client.position}, not ${to}`);
      assert.ok(client.blockAt(to), `${client.name} has no chunk at ${to}`);
    });
  }

  async setBlock(at: Vec3, block: string): Promise<void> {
    await this.ask(`setblock ${at.x} ${at.y} ${at.z} ${block}`, /^Changed the block/);
  }
}

/** Finds a port for a test that must name one. Other servers pick their own. */
export function freePort(): Promise<number> {
  return eventually(async () => {
    const port = randomInt(...NAMED_PORTS);
    assert.ok(!portsGiven.has(port), `the port ${port} has been given out`);
    portsGiven.add(port);
    const probe = createServer().listen(port, HOST);
    await once(probe, "listening");
    await once(probe.close(), "close");
    return port;
  });
}
