import mineflayer, { type Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { Flight } from "./flight.ts";
import { Hands } from "./hands.ts";
import { Hud } from "./hud.ts";
import { Inventory } from "./inventory.ts";
import { lagClient } from "./lag.ts";
import { ignoreLight, LIGHT_AS_BUFFERS } from "./light.ts";
import { Riding } from "./riding.ts";
import { Transcript } from "./transcript.ts";
import { FatalError, until } from "./wait.ts";

const VERSION = "26.1";
export const VIEW_CHUNKS = 4;
/** Every client of a test shares one thread, which a loaded machine can hold up for long. */
const KEEP_ALIVE_MS = 300_000;

/** A player's Minecraft client: what it has been sent, and what its player can do. */
export class Client {
  readonly bot: Bot;
  readonly chat: Transcript;
  readonly hands: Hands;
  readonly flight: Flight;
  readonly hud: Hud;
  readonly inventory: Inventory;
  readonly riding: Riding;
  /** Where particles have been shown. */
  readonly particles: Vec3[] = [];
  /** The name of the world that the player is in, without its namespace. */
  world: string | undefined;
  /** How the connection was lost, if it has been. */
  gone: string | undefined;
  private readonly blockNames = new Map<number, string>();
  private readonly completions = new Map<number, string[]>();
  /** The world whose chunks are coming, in which the player may have no place yet. */
  private entered: string | undefined;
  private requests = 0;
  private spawned = false;

  constructor(
    readonly name: string,
    host: string,
    port: number,
    locale = "en_us",
    loginViewChunks = 10,
  ) {
    this.chat = new Transcript(`${name}'s chat`);
    this.bot = mineflayer.createBot({
      host,
      port,
      username: name,
      auth: "offline",
      version: VERSION,
      customPackets: { [VERSION]: LIGHT_AS_BUFFERS },
      viewDistance: VIEW_CHUNKS,
      checkTimeoutInterval: KEEP_ALIVE_MS,
      logErrors: false,
      ...{ clientSettings: { locale, viewDistance: loginViewChunks } },
    });
    // Mineflayer sends its own settings once it is in the world, and makes them when it loads its plugins.
    this.bot.once("inject_allowed", () => void Object.assign(this.bot.settings, { locale }));
    this.hands = new Hands(this);
    this.flight = new Flight(this);
    this.hud = new Hud(name, this.bot);
    this.inventory = new Inventory(this);
    this.riding = new Riding(this);
    this.listen();
    lagClient(this.bot);
    ignoreLight(this.bot);
    // Mineflayer divides by a batch's size, so after an empty one it would ask for hardly any chunks, for good.
    this.bot._client.prependListener("chunk_batch_finished", (batch: { batchSize: number }) => {
      batch.batchSize ||= 1;
    });
  }

  get position(): Vec3 {
    return this.bot.entity.position.clone();
  }

  /**
   * Names a block as `stone` or `oak_stairs[facing=west]`, leaving out other properties. A light, which nobody
   * can see or touch, is `air`. Nothing if its chunk hasn't come.
   */
  blockAt(at: Vec3): string | undefined {
    if (!this.bot.world.getColumnAt(at)) {
      return undefined;
    }
    const state = this.bot.world.getBlockStateId(at);
    if (!this.blockNames.has(state)) {
      const block = this.bot.blockAt(at);
      const facing = block?.getProperties().facing;
      const name = block?.name === "light" ? "air" : block?.name;
      this.blockNames.set(state, `${name}${facing ? `[facing=${facing}]` : ""}`);
    }
    return this.blockNames.get(state);
  }

  /** Types a line in chat, and waits for its answer. */
  ask(line: string, answer: RegExp): Promise<RegExpExecArray> {
    return this.chat.after(() => this.bot.chat(line), answer);
  }

  /** Changes the language in the options. */
  chooseLanguage(locale: string): void {
    this.bot.setSettings(Object.assign(this.bot.settings, { locale }));
  }

  /** Presses Tab at the end of a line. */
  complete(text: string): Promise<string[]> {
    const transactionId = ++this.requests;
    this.bot._client.write("tab_complete", { transactionId, text });
    return this.until(`completions of "${text}"`, () => this.completions.get(transactionId));
  }

  /** Waits until the server has handled all that this client has sent, and the client all that it was sent before. */
  async roundTrip(): Promise<void> {
    await this.complete("/");
  }

  /** Waits for a truthy value, unless the connection is lost. */
  until<T>(what: string, probe: () => T): Promise<NonNullable<T>> {
    return until(`${what} (${this.name})`, () => {
      if (this.gone) {
        throw new FatalError(`${this.name} ${this.gone} while waiting for ${what}`);
      }
      return probe();
    });
  }

  async arrival(): Promise<void> {
    await this.until("a place in the world", () => this.spawned && this.world && this.blockAt(this.position));
  }

  quit(): void {
    // Ending a closed connection would start a timer that keeps the process alive.
    if (!this.bot._client.ended) {
      this.bot.end();
      this.bot._client.socket?.destroy();
    }
  }

  /** Mineflayer would keep the last world's chunks, if the new one has the same type of dimension. */
  private enter(key: string): void {
    const world = key.replace(/^.*:/, "");
    if (this.entered !== undefined && this.entered !== world) {
      for (const { chunkX, chunkZ } of this.bot.world.getColumns()) {
        this.bot.world.unloadColumn(Number(chunkX), Number(chunkZ));
      }
    }
    this.entered = world;
  }

  private listen(): void {
    const lose = (how: string) => {
      this.gone ??= how;
      this.chat.end(how);
    };
    this.bot.on("kicked", (reason) => lose(`was kicked (${JSON.stringify(reason)})`));
    this.bot.on("error", (error) => lose(`failed (${error.message})`));
    this.bot.on("end", (reason) => lose(`was disconnected (${reason})`));
    this.bot.on("messagestr", (line) => void this.chat.lines.push(line));
    this.bot.on("particle", ({ position }) => void this.particles.push(position));
    this.bot.once("spawn", () => {
      this.spawned = true;
      // Mineflayer would report its place of respawn 1.5 seconds late, and so undo any teleport in between.
      this.bot.removeAllListeners("death");
    });
    for (const packet of ["login", "respawn"]) {
      this.bot._client.on(packet, ({ worldState }: { worldState: { name: string } }) => this.enter(worldState.name));
    }
    // A world's first chunk comes before the place in it.
    this.bot._client.on("position", () => {
      this.world = this.entered;
    });
    this.bot._client.on("tab_complete", (reply: { transactionId: number; matches: { match: string }[] }) => {
      const options = reply.matches.map(({ match }) => match);
      this.completions.set(reply.transactionId, options);
    });
  }
}
