import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Program, REPOSITORY } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";
import { freePort, HOST } from "./server.ts";
import { eventually } from "./wait.ts";

export const SIDECAR_LOGIN = { user: "sidecar", password: "first" };
export const BRIDGE_PASSWORD = "second";

/** A node of the NATS that go.mod pins, on the configuration in deploy/nats. It keeps its port and its store. */
export class NatsNode {
  program!: Program;

  private constructor(
    private readonly sandbox: Sandbox,
    readonly name: string,
    readonly port: number,
    private readonly healthPort: number,
    private readonly command: string[],
  ) {}

  /** Starts one node or a cluster, with a user for the bridge of the server "hub" added as an owner would. */
  static async start(sandbox: Sandbox, count: number): Promise<[NatsNode, ...NatsNode[]]> {
    const folder = join(sandbox.folder, "nats");
    cpSync(join(REPOSITORY, "deploy/nats"), folder, { recursive: true });
    const stock = readFileSync(join(folder, "nats.conf"), "utf8");
    const withHub = stock.replace(
      /\{\s+user: bridge-main.*?\}\s+\}/s,
      (user) => `${user}\n${user.replaceAll("main", "hub")}`,
    );
    writeFileSync(join(folder, "nats.conf"), withHub);

    const binary = execFileSync("go", ["tool", "-n", "nats-server"], { cwd: REPOSITORY, encoding: "utf8" }).trim();
    const routePorts = await Promise.all(Array.from({ length: count }, freePort));
    const routes = JSON.stringify(routePorts.map((port) => `nats://route:third@${HOST}:${port}`));
    const nodes: NatsNode[] = [];
    for (const routePort of routePorts) {
      const name = `nats${nodes.length + 1}`;
      const [port, healthPort] = await Promise.all([freePort(), freePort()]);
      const command = [
        ...[`SIDECAR_PASSWORD=${SIDECAR_LOGIN.password}`, `BRIDGE_PASSWORD=${BRIDGE_PASSWORD}`],
        ...["CLUSTER_PASSWORD=third", `CLUSTER_LISTEN="${HOST}:${routePort}"`, `CLUSTER_ROUTES=${routes}`],
        ...[binary, "--config", join(folder, count > 1 ? "cluster.conf" : "nats.conf"), "--name", name],
        ...["--addr", HOST, "--port", `${port}`, "--http_port", `${healthPort}`, "--store_dir", join(folder, name)],
      ];
      nodes.push(new NatsNode(sandbox, name, port, healthPort, command));
    }
    await Promise.all(nodes.map((node) => node.run()));
    await Promise.all(nodes.map((node) => node.health()));
    return nodes as [NatsNode, ...NatsNode[]];
  }

  get url(): string {
    return `nats://${HOST}:${this.port}`;
  }

  async run(): Promise<void> {
    this.program = this.sandbox.run(this.name, "env", this.command);
    await this.program.log.find(/Server is ready/);
  }

  /** Waits until the node has a leader, and has caught up with it. */
  health(): Promise<void> {
    return eventually(async () => {
      const answer = await fetch(`http://${HOST}:${this.healthPort}/healthz`);
      const body = await answer.text();
      assert.ok(answer.ok, `${this.name} says ${body}`);
    });
  }
}
