import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { parlor } from "../harness/parlor.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { Snapshot } from "../harness/snapshot.ts";
import { eventually } from "../harness/wait.ts";

const board = new Board("park", stockStyle(), new Vec3(0, 63, 0), "north");
const CHEST = new Vec3(17, 64, -17);
const WALL = new Vec3(19, 64, -15);
const LOOKOUT = new Vec3(20.5, 64, -14.5);

/** A server that is stopped, tampered with and started again, and a player who looks at the board's place. */
class Site {
  server!: Server;
  ann!: Client;

  constructor(private readonly sandbox: Sandbox) {}

  async start(options: { world?: string; sidecar?: boolean } = {}): Promise<void> {
    this.server = await this.sandbox.startServer(options);
    this.ann = await this.sandbox.join(this.server, "Ann");
    await this.server.teleport(this.ann, LOOKOUT);
  }

  async stop(): Promise<void> {
    await this.server.program.kill("SIGTERM");
  }

  async restart(meanwhile: () => unknown, options: { world?: string } = {}): Promise<void> {
    await this.stop();
    await meanwhile();
    await this.start(options);
  }

  folder(world: string): string {
    return join(this.sandbox.data, "worlds", world);
  }

  /** Builds a house with a full chest, and returns a check that nothing on the board's place has changed since. */
  async buildHouse(): Promise<() => Promise<void>> {
    await this.server.ask("fill 15 64 -19 19 67 -15 oak_planks", /^Successfully filled/);
    await this.server.ask(
      `setblock ${CHEST.toArray().join(" ")} chest{Items:[{Slot:0b,id:"diamond",count:64}]}`,
      /^Changed/,
    );
    await this.ann.until("the chest", () => this.ann.blockAt(CHEST)?.startsWith("chest"));
    const built = await Snapshot.take(this.ann, board.bounds);
    return () => built.isSeenBy(this.ann);
  }

  /** Makes another map, with a house, and leaves it on disk under a name of its own. */
  async prepareMap(): Promise<() => Promise<void>> {
    await this.start({ world: "download" });
    const isIntact = await this.buildHouse();
    await this.stop();
    return isIntact;
  }

  swapMap(): void {
    rmSync(this.folder("world"), { recursive: true, force: true });
    renameSync(this.folder("download"), this.folder("world"));
  }

  async delete(answer: RegExp): Promise<void> {
    await this.server.askSidecar("chess board delete park", /^This would delete/);
    await this.server.ask("chess board confirm", answer);
  }

  /** Waits until the log names a room as suspended. */
  async suspends(room: string): Promise<void> {
    await this.server.program.log.find(new RegExp(`WARN.*is suspended.*room=${room}`));
  }
}

scenario("a board leaves alone a map that is put in under its world's name", async (sandbox, step) => {
  const site = new Site(sandbox);
  const isIntact = await site.prepareMap();
  await site.start();
  await board.create(site.server);
  await sees(site.ann, board, new Chess());
  await site.restart(() => site.swapMap());
  const { server, ann } = site;

  await step("it is suspended, and the log, its list, the status and the doctor say so", async () => {
    await site.suspends("chess-board/park");
    await server.askSidecar(
      "chess board list",
      /^park: .*It is suspended\. Something else stands there, such as the oak planks/,
    );
    await server.ask("parlor status", /^Suspended: chess-board\/park\./);
    await server.ask("parlor rooms", /^chess-board\/park is suspended\. Something else/);
    const { status, output } = await parlor(sandbox, "doctor");
    assert.equal(status, 1);
    assert.match(output, /^FAIL +rooms +chess-board\/park is suspended/m);
    await isIntact();
  });

  await step("it takes no players, and guards nothing", async () => {
    await ann.ask("/chess play", /^No public board is open/);
    await ann.ask("/chess play park", /^park is suspended/);
    const bob = await sandbox.join(server, "Bob");
    await server.ask("gamemode creative Ann", /Creative/);
    await ann.hands.dig(WALL);
    await bob.until("the hole", () => bob.blockAt(WALL) === "air");
  });

  await step("redrawing refuses a chest, asks about the house, and remembers it", async () => {
    await server.ask("op Ann", /operator/);
    await ann.ask("/chess board redraw park", /^This board would bury the chest at 17 64 -17/);
    await server.setBlock(CHEST, "air");
    await ann.until("the chest to go", () => ann.blockAt(CHEST) === "air");
    const house = await Snapshot.take(ann, board.bounds);
    await ann.ask("/chess board redraw park", /^This board would replace 98 built/);
    assert.ok(house.isSeenNow(ann));
    await ann.ask("/chess board confirm", /has taken its ground/);
    await sees(ann, board, new Chess());
    await site.delete(/^Deleted the board park\. The terrain/);
    await house.isSeenBy(ann);
  });
});

scenario("an old backup does not put a board back over what was built since", async (sandbox) => {
  const site = new Site(sandbox);
  const backup = join(sandbox.folder, "parlor.zip");
  await site.start();
  const plain = await Snapshot.take(site.ann, board.bounds);
  await board.create(site.server);
  await sees(site.ann, board, new Chess());
  await site.server.ask("save-all", /^Saved the game/);
  assert.equal((await parlor(sandbox, "backup", backup)).status, 0);
  await site.delete(/^Deleted/);
  await plain.isSeenBy(site.ann);
  const isIntact = await site.buildHouse();

  await site.restart(async () => assert.equal((await parlor(sandbox, "restore", "--force", backup)).status, 0));

  await site.suspends("chess-board/park");
  await site.delete(/^Deleted the board park, and left the world as it is/);
  await site.server.ask("parlor rooms", /^No room is set aside or suspended/);
  await isIntact();
});

scenario("boards follow their world, and nothing is put back into another", async (sandbox, step) => {
  const site = new Site(sandbox);
  const isIntact = await site.prepareMap();
  await site.start();
  const plain = await Snapshot.take(site.ann, board.bounds);
  await board.create(site.server);

  await step("a renamed world keeps its board, and the game on it", async () => {
    let match = new Match(site.server, board, site.ann, await sandbox.join(site.server, "Bob"));
    await match.start();
    await match.type("e4");
    await site.restart(() => renameSync(site.folder("world"), site.folder("old")), { world: "old" });
    await site.server.askSidecar("chess board list", /^park: .* in old, .*Ann is playing Bob/);
    match = new Match(site.server, board, site.ann, await sandbox.join(site.server, "Bob"), match.game);
    await match.black.ask("/chess play", /^You are Black/);
    await match.type("e5");
    await site.server.ask("chess abort park", /^The board park is free/);
  });

  await step("a board whose world is missing is offered to nobody, until the world is back", async () => {
    await site.restart(() => {}, { world: "elsewhere" });
    await site.server.askSidecar("chess board list", /It is suspended\. The world old is missing/);
    await site.ann.ask("/chess play", /^No public board is open/);
    await site.ann.ask("/chess ai novice", /^No public board is open/);
    await site.restart(() => {}, { world: "old" });
    await site.server.askSidecar("chess board list", /It is free/);
  });

  await step("deleting it restores the renamed world, and not a later one of the old name", async () => {
    await site.delete(/^Deleted the board park\. The terrain/);
    await plain.isSeenBy(site.ann);
    await site.restart(() => site.swapMap());
    await site.server.askSidecar("chess board list", /^None has been built/);
    await isIntact();
  });
});

scenario("terrain that is still to be put back waits for its own map", async (sandbox) => {
  const site = new Site(sandbox);
  const isIntact = await site.prepareMap();
  await site.start();
  await board.create(site.server);
  // A restore is not done until the world has been saved, which a file in its folder's place prevents.
  sandbox.expected = /region|Unix|Not a directory|ERROR server/;
  rmSync(site.folder("world"), { recursive: true });
  writeFileSync(site.folder("world"), "");
  await site.delete(/^Deleted/);
  await site.server.program.log.find(/the world could not be saved/);
  await site.server.program.kill();
  site.swapMap();
  await site.start();

  await site.suspends("chess-restoration/");
  const [, room] = await site.server.ask("parlor rooms", /^(chess-restoration\/\w+) is suspended/);
  await site.server.ask(`parlor rooms discard ${room}`, /^Discarded/);
  await site.server.ask("parlor rooms", /^No room is set aside or suspended/);
  await isIntact();
});

scenario("a board entombs nothing", async (sandbox, step) => {
  const site = new Site(sandbox);
  await site.start();
  const { server, ann } = site;
  const summon = (type: string, { x, y, z }: Vec3) => server.ask(`summon ${type} ${x} ${y} ${z}`, /^Summoned/);
  const placeOf = (type: string) => Object.values(ann.bot.entities).find(({ name }) => name === type)?.position;

  await step("furniture and vehicles must be taken away first", async () => {
    for (const type of ["armor_stand", "minecart"]) {
      await summon(type, board.beside("e1"));
      await server.askSidecar(
        board.createCommand,
        new RegExp(`^This board would bury the ${type.replace("_", " ")} at`),
      );
      await server.ask(`kill @e[type=${type}]`, /^Killed/);
    }
  });

  await step("a pet and a villager end up outside its walls", async () => {
    await summon("wolf", board.beside("e1"));
    await summon("villager", board.beside("d5"));
    await board.create(server);
    for (const type of ["wolf", "villager"]) {
      await eventually(() => {
        const at = placeOf(type);
        assert.ok(at && at.y === 64 && !board.bounds.contains(at), `the ${type} is at ${at}`);
      });
    }
  });

  await step("one that has got in is moved from under an arriving piece", async () => {
    const match = new Match(server, board, ann, await sandbox.join(server, "Bob"));
    await match.start();
    await summon("cow", board.beside("e4"));
    await match.type("e4");
    await eventually(() => {
      const at = placeOf("cow");
      assert.ok(at, "no cow is in sight");
      const body = new Box(at.offset(-0.44, 0, -0.44).floored(), at.offset(0.44, 1.3, 0.44).floored());
      assert.deepEqual(new Set([...body].map((cell) => ann.blockAt(cell))), new Set(["air"]));
    });
  });
});
