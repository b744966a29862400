import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import type { Server } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";
import { fixtures, HEXES, type Opening, type Place } from "./island.ts";
import { blocksOf, hasChunksAround, readPiece, readTile, type Team, type Tile } from "./reading.ts";

/** The game refuses a click that a busy machine has held up, or whose menu has changed meanwhile. */
const TRY_AGAIN = /^That came too late|^Their offer has just changed/;

/** A client that plays Settlers by clicking. The console's teleports save it the walking. */
export class Settler {
  constructor(
    readonly server: Server,
    readonly client: Client,
    readonly team: Team,
  ) {}

  /** Waits to stand on the team's wool at its wreck. */
  async landing(): Promise<void> {
    const { client } = this;
    const underfoot = () => client.blockAt(client.position.offset(0, -0.5, 0));
    await client.until(
      "the wreck",
      () => /^settlers_\d/.test(`${client.world}`) && underfoot() === `${this.team}_wool`,
    );
    await client.until("a book", () => client.inventory.count("Crafting"));
    // Their other things come in the packets that follow it.
    await client.roundTrip();
  }

  standAt(feet: Vec3): Promise<void> {
    return this.server.teleport(this.client, feet.offset(0.5, 0, 0.5));
  }

  async visit(hex: Place): Promise<void> {
    await this.standAt(hex.marker.offset(0, 1, 0));
    await this.client.until("the chunks of a hex", () => hasChunksAround(this.client, hex));
  }

  /** Goes to each hex, and reads it from its blocks. */
  async explore(): Promise<Tile[]> {
    const tiles = [];
    for (const hex of HEXES) {
      await this.visit(hex);
      tiles.push(readTile(this.client, hex));
    }
    return tiles;
  }

  /** Does something until it has had its effect, and again only if the game says to. */
  async act(what: string, action: () => Promise<void>, done: (chat: string[]) => unknown): Promise<void> {
    const { client } = this;
    const from = client.chat.lines.length;
    const chat = () => client.chat.lines.slice(from);
    for (let tries = 1; tries === 1 || !done(chat()); tries++) {
      await action();
      await client.until(what, () => done(chat()) || chat().filter((line) => TRY_AGAIN.test(line)).length >= tries);
    }
  }

  /** As {@link act}, for an effect that is a line of chat. */
  async hear(answer: RegExp, action: () => Promise<void>): Promise<RegExpExecArray> {
    const act = () => this.act(`${answer}`, action, (chat) => chat.some((line) => answer.test(line)));
    return this.client.chat.after(act, answer);
  }

  async open(title: string, click: () => Promise<void>): Promise<void> {
    const { inventory } = this.client;
    await this.act(title, click, () => inventory.menu?.title === title && inventory.menu.buttons.length > 0);
  }

  async openChest(): Promise<void> {
    const { client } = this;
    const feet = client.position.floored();
    const near = [...new Box(feet.offset(-2, 0, -2), feet.offset(2, 0, 2))];
    const chest = await client.until("a chest", () => near.find((at) => client.blockAt(at)?.startsWith("chest")));
    await this.open("Team chest", () => client.hands.placeOn(chest));
  }

  /** Takes all from the chest within reach, and waits for an item that it must hold. */
  async emptyChest(expected: string): Promise<void> {
    const { inventory } = this.client;
    await this.openChest();
    await this.act(
      expected,
      () => inventory.press(/^Take all/),
      () => inventory.count(expected),
    );
    await inventory.closeMenu();
  }

  async openBook(): Promise<void> {
    await this.client.inventory.hold("Crafting");
    await this.open("Crafting", () => this.client.hands.use());
  }

  async openWorkbench(corner: Place): Promise<void> {
    const { inside, workbench } = fixtures(corner);
    await this.standAt(inside);
    await this.open("Workbench", () => this.client.hands.placeOn(workbench));
  }

  /** Crafts from the open menu, closes it, and returns the name of the item that came of it. */
  async craft(recipe: string): Promise<string> {
    const { client } = this;
    const before = client.inventory.tally;
    const [, product = ""] = await this.hear(/^You crafted 1 (.*)\.$/, () =>
      client.inventory.press(new RegExp(`^${recipe}$`)),
    );
    const name = product.replace(/^./, (initial) => initial.toUpperCase());
    await client.until(name, () => client.inventory.count(name) === (before[name] ?? 0) + 1);
    await client.inventory.closeMenu();
    return name;
  }

  /** Right-clicks a marker with an item. */
  async useOn({ marker }: Place, item: string): Promise<void> {
    await this.client.inventory.hold(item);
    await this.standAt(marker.offset(1, 1, 0));
    await this.client.hands.placeOn(marker);
  }

  /** Builds a settlement, and ends up inside it. */
  async settle(corner: Place): Promise<void> {
    const { client } = this;
    await this.build(corner, "settlement", () => this.useOn(corner, "Settlement"));
    await client.until("a place in the hut", () => client.position.floored().equals(fixtures(corner).inside));
  }

  buildRoad(edge: Place): Promise<void> {
    return this.build(edge, "road", () => this.useOn(edge, "Road"));
  }

  async upgrade(corner: Place): Promise<void> {
    await this.client.inventory.hold("City");
    await this.build(corner, "city", () => this.client.hands.placeOn(fixtures(corner).workbench));
  }

  /** Places the opening pieces, and ends up at home. */
  async playOpening({ home, homeRoad, second, secondRoad }: Opening): Promise<void> {
    await this.settle(second);
    await this.buildRoad(secondRoad);
    await this.settle(home);
    await this.buildRoad(homeRoad);
    await this.standAt(fixtures(home).inside);
  }

  /** Harvests one wheat from a hex of fields, and returns where it stood. */
  async reap(hex: Place): Promise<Vec3> {
    const { client } = this;
    await this.visit(hex);
    const crop = blocksOf(hex).find((at) => client.blockAt(at) === "wheat" && this.isRipe(at));
    assert.ok(crop, `no wheat is ripe around ${hex.marker}`);
    await this.standAt(crop);
    await this.harvest("Wheat", () => client.hands.dig(crop));
    await client.until("seedlings", () => !this.isRipe(crop));
    return crop;
  }

  /** Harvests one fleece from a pasture. */
  async shear(hex: Place): Promise<void> {
    const { client } = this;
    await this.visit(hex);
    const sheep = await client.until("a sheep", () =>
      client.bot.nearestEntity(({ name, position }) => name === "sheep" && position.distanceTo(hex.marker) < 15),
    );
    await this.server.teleport(client, sheep.position);
    await this.harvest("Fleece", () => client.hands.touch(sheep));
  }

  /** Presses the key that drops one of what is in hand. */
  async dropHeld(): Promise<void> {
    const dropOne = 4;
    this.client.bot._client.write("block_dig", {
      status: dropOne,
      location: { x: 0, y: 0, z: 0 },
      face: 0,
      sequence: 0,
    });
    await this.client.roundTrip();
  }

  isRipe(crop: Vec3): boolean {
    return Number(this.client.bot.blockAt(crop)?.getProperties().age) === 7;
  }

  /** Plays whichever card was drawn. A monopoly takes wool, and a knight goes to the first of some hexes that it can. */
  async play(card: string, hexes = HEXES): Promise<void> {
    const { hands, inventory } = this.client;
    const played = /^You played a/;
    await inventory.hold(card);
    if (card === "Knight card") {
      const answer = new RegExp(`${played.source}|^The robber is already here`);
      for (const hex of hexes) {
        if (played.test((await this.hear(answer, () => this.useOn(hex, card))).input)) {
          break;
        }
      }
    } else if (card === "Monopoly card") {
      await this.open("Monopoly: take all of which?", () => hands.use());
      await this.hear(played, () => inventory.press(/^Wool$/));
    } else {
      await this.hear(played, () => hands.use());
    }
    await this.client.until("the card to be spent", () => inventory.count(card) === 0);
  }

  /** Swaps one item for one of a partner's, each named as in a menu: "ingot". */
  async trade(own: string, partner: Settler, theirs: string): Promise<void> {
    const [{ name, bot }, other] = [this.client, partner.client];
    await other.chat.after(() => bot.chat(`/set.trade ${other.name}`), new RegExp(`^${name} wants to trade`));
    other.bot.chat("/set.trade");
    await this.offer(own, partner);
    await partner.offer(theirs, this);
    await this.act(
      "consent",
      () => this.client.inventory.press(/^Accept$/),
      () => other.inventory.menu?.buttons.some((button) => button.name === `${name} gives (accepted)`),
    );
    await partner.hear(/^You traded/, () => other.inventory.press(/^Accept$/));
    await this.client.until("both menus to close", () => !this.client.inventory.menu && !other.inventory.menu);
  }

  private async offer(item: string, partner: Settler): Promise<void> {
    const { inventory } = this.client;
    const offered = ({ name, lore }: { name: string; lore: string[] }) =>
      name === `1 ${item}` && lore.includes("You would get this");
    await this.act(
      `an offer of ${item}`,
      () => inventory.press(new RegExp(`^\\d+ ${item}`), /Click to offer/),
      () => partner.client.inventory.menu?.buttons.some(offered),
    );
  }

  private build(place: Place, piece: string, click: () => Promise<void>): Promise<void> {
    return this.act(`a ${piece}`, click, () => readPiece(this.client, place) === `${this.team} ${piece}`);
  }

  /** Tries until an attempt succeeds. Each must be answered. */
  private async harvest(item: string, attempt: () => Promise<void>): Promise<void> {
    const { client } = this;
    const { lines } = client.hud.hints;
    const before = client.inventory.count(item);
    await eventually(async () => {
      const from = lines.length;
      await this.act("an answer to the attempt", attempt, () => lines.length > from);
      assert.match(`${lines[from]}`, /^\+1 /);
    });
    await client.until(item, () => client.inventory.count(item) === before + 1);
  }
}
