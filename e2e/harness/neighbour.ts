import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Server } from "./server.ts";

/** The neighbour's own world, of flat stone, where players can hurt each other. */
export const WILDS = "wilds";
/** What `/kit` gives. */
export const KIT = { golden_shovel: 1, cookie: 8 };

const CRASH_STATUS = 137;

/** Just before a teleport, or just after the neighbour has dealt with a change of world or mode, a join or a quit. */
export type CrashPoint = "teleport" | "world" | "mode" | "join" | "quit";

/** Java's arguments for a standalone server with the neighbour, which the server's own follow. */
export function neighbourLaunch(sandbox: Sandbox): string[] {
  const classes = ["bin/parlor-standalone.jar", "build/neighbour.jar"].join(delimiter);
  return [
    "-cp",
    classes,
    "io.github.parlormc.bridge.standalone.NeighbourServer",
    join(sandbox.folder, "plugins/Neighbour/data.json"),
  ];
}

/**
 * The console of the plugin in a server started with `neighbour: true`. It gives each world an inventory of its own,
 * and its settings outlive a restart. Players have its commands, which answer:
 *
 * - `/kit`: "Kit received"
 * - `/sell`, `/buy`: "Sold <item>", "Bought <item>", or "Nothing to sell", "Nothing to buy"
 * - `/fly`, `/vanish`: "Flight on", "Vanish off" and so on
 * - `/home`, `/tpahere <player>`: "Teleport done" or "Teleport refused"
 */
export class Neighbour {
  constructor(private readonly server: Server) {}

  /** Gives each game mode an inventory of its own too, or stops doing so. */
  async swapByMode(on = true): Promise<void> {
    await this.order(`modes ${on ? "on" : "off"}`);
  }

  /** Refuses teleports that enter or leave a world, and logs "The neighbour refused to move <player>" for each. */
  async refuse(way: "into" | "from", world: string): Promise<void> {
    await this.order(`refuse ${way} ${world}`);
  }

  /** Until a restart, takes every item of a kind from a player who changes world. */
  async eat(item: string): Promise<void> {
    await this.order(`eat ${item}`);
  }

  /** Until a restart, clears a block in every tick. */
  async undo(world: string, { x, y, z }: Vec3): Promise<void> {
    await this.order(`undo ${world} ${x} ${y} ${z}`);
  }

  /** Lifts every refusal. */
  async allow(): Promise<void> {
    await this.order("allow");
  }

  /** Teleports a player to a world's spawn, and returns whether nobody refused. */
  async send(client: Client, world: string): Promise<boolean> {
    const moved = await this.order<boolean>(`send ${client.name} ${world}`);
    await client.roundTrip();
    await client.arrival();
    return moved;
  }

  /** Does something that takes a player to a point, where the server then dies without saving. */
  async crashAt(point: CrashPoint, action: () => unknown): Promise<void> {
    await this.order(`crash ${point}`);
    await action();
    assert.equal(await this.server.program.status(), CRASH_STATUS);
  }

  /**
   * Counts by kind what the neighbour last put away for a player in a world. That of the world that they are in is
   * stale. Unless modes are swapped, all is kept under survival.
   */
  stored({ name }: { name: string }, world: string, mode = "survival"): Promise<Record<string, number>> {
    return this.order(`stored ${name} ${world} ${mode}`);
  }

  private async order<T>(order: string): Promise<T> {
    const [, json] = await this.server.ask(`neighbour ${order}`, /^neighbour: (.*)/);
    return JSON.parse(`${json}`);
  }
}
