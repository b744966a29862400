import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { pointedAt } from "./sight.ts";

/** The bridge takes reports for one press if they are within 120 ms, or 250 ms on one block. */
const RELEASE_MS = 140;
const RELEASE_ON_SAME_SPOT_MS = 300;

const START_DIGGING = 0;
const STOP_DIGGING = 1;
const FINISH_DIGGING = 2;
const TOP = 1;

/**
 * The mouse. Each action returns once the server has handled it. Unlike mineflayer's own, none predicts
 * its result or minds a refusal, so a client's blocks are only ever what the server sent.
 */
export class Hands {
  private sequence = 0;
  private lastPress: { point: Vec3; handledAt: number } | undefined;

  constructor(private readonly client: Client) {}

  /** Left-clicks a point out of reach, of which a client sends only where it looks and a swing. */
  async click(point: Vec3): Promise<void> {
    await this.press(point, () => this.swing());
  }

  /** Left-clicks the first block on the way to a point, which must be within reach, and lets go at once. */
  async punch(point: Vec3): Promise<void> {
    await this.press(point, () => {
      const block = pointedAt(this.client, point);
      this.reportDigging(START_DIGGING, block);
      this.swing();
      this.reportDigging(STOP_DIGGING, block);
    });
  }

  /** Holds the left button on a block for as long as breaking it takes. */
  async dig(at: Vec3): Promise<void> {
    const { bot } = this.client;
    await this.press(at.offset(0.5, 0.5, 0.5), async () => {
      const block = await this.client.until(`the block at ${at}`, () => bot.blockAt(at));
      this.reportDigging(START_DIGGING, at);
      this.swing();
      if (bot.game.gameMode !== "creative" && bot.digTime(block) > 0) {
        await sleep(bot.digTime(block));
        this.reportDigging(FINISH_DIGGING, at);
      }
    });
  }

  /** Right-clicks the top of a block with what is held. */
  async placeOn(at: Vec3): Promise<void> {
    await this.press(at.offset(0.5, 0.99, 0.5), () => {
      this.client.bot._client.write("block_place", {
        hand: "main_hand",
        location: at,
        direction: TOP,
        cursorX: 0.5,
        cursorY: 1,
        cursorZ: 0.5,
        insideBlock: false,
        worldBorderHit: false,
        sequence: ++this.sequence,
      });
    });
  }

  /** Puts the sign that is held on top of a block, and writes on it once the editor opens. */
  async putUpSign(on: Vec3, ...lines: string[]): Promise<void> {
    const wire = this.client.bot._client;
    let location: unknown;
    wire.once("open_sign_entity", (editor: { location: unknown }) => {
      location = editor.location;
    });
    await this.placeOn(on);
    await this.client.until("the sign's editor", () => location);
    const [text1 = "", text2 = "", text3 = "", text4 = ""] = lines;
    wire.write("update_sign", { location, isFrontText: true, text1, text2, text3, text4 });
  }

  /** Right-clicks the sky with what is held. */
  async use(): Promise<void> {
    await this.press(this.client.position.offset(0, 9, 1), () => this.client.bot.activateItem());
  }

  /** Right-clicks an entity with what is held. */
  async touch({ id, position }: { id: number; position: Vec3 }): Promise<void> {
    await this.press(position.offset(0, 1, 0), () => {
      const location = { x: 0, y: 1, z: 0 };
      this.client.bot._client.write("use_entity", { target: id, hand: "main_hand", location, sneaking: false });
    });
  }

  /** Selects an item of the hotbar, once it is there. */
  async hold(item: string): Promise<void> {
    const { bot } = this.client;
    const { slot } = await this.client.until(item, () => bot.inventory.items().find(({ name }) => name === item));
    bot.setQuickBarSlot(slot - bot.inventory.hotbarStart);
  }

  /** Waits for a menu with a button of that name, clicks it, and waits for the menu to close. */
  async choose(label: string): Promise<void> {
    const { bot } = this.client;
    const button = await this.client.until(`a menu with "${label}"`, () =>
      bot.currentWindow?.containerItems().find((item) => JSON.stringify(item).includes(`"${label}"`)),
    );
    await bot.clickWindow(button.slot, 0, 0);
    await this.client.until("the menu to close", () => !bot.currentWindow);
  }

  private async press(point: Vec3, report: () => unknown): Promise<void> {
    await this.lookAt(point);
    if (this.lastPress) {
      const release = this.lastPress.point.distanceTo(point) < 3 ? RELEASE_ON_SAME_SPOT_MS : RELEASE_MS;
      await sleep(Math.max(0, this.lastPress.handledAt + release - performance.now()));
    }
    await report();
    await this.client.roundTrip();
    this.lastPress = { point, handledAt: performance.now() };
  }

  private async lookAt(point: Vec3): Promise<void> {
    const { bot, riding } = this.client;
    if (riding.eyes) {
      riding.lookAt(point, riding.eyes);
      return;
    }
    await bot.lookAt(point, true);
    // A client says where it looks at the end of a tick.
    let ticked = false;
    bot.once("physicsTick", () => {
      ticked = true;
    });
    await this.client.until("a tick", () => ticked || riding.eyes);
  }

  private swing(): void {
    this.client.bot.swingArm("right");
  }

  private reportDigging(status: number, location: Vec3): void {
    const { position, name, bot } = this.client;
    assert.ok(position.distanceTo(location) < 6, `${location} is beyond the reach of ${name} at ${position}`);
    bot._client.write("block_dig", { status, location, face: TOP, sequence: ++this.sequence });
  }
}
