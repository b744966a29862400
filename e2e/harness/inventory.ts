import type { Bot } from "mineflayer";
import type { Client } from "./client.ts";
import { type Tag, wordsOf } from "./text.ts";

const CLICK = 0;
const NUMBER_KEY = 2;

type Item = NonNullable<Bot["heldItem"]>;

/** A stack of items, as its tooltip shows it. */
export interface Stack {
  slot: number;
  /** Its own name if it has one, and otherwise its kind, such as `iron_pickaxe`. */
  name: string;
  lore: string[];
  count: number;
}

/** What a player carries, and the menu that they have open. As with `Hands`, no click predicts its result. */
export class Inventory {
  constructor(private readonly client: Client) {}

  /** All that is carried or worn. */
  get stacks(): Stack[] {
    return this.client.bot.inventory.slots.flatMap((item) => (item ? [stackOf(item)] : []));
  }

  /** How many there are of each name. */
  get tally(): Record<string, number> {
    return Object.fromEntries(this.stacks.map(({ name }) => [name, this.count(name)]));
  }

  get menu(): { title: string; buttons: Stack[] } | undefined {
    const window = this.client.bot.currentWindow;
    return window
      ? { title: wordsOf(window.title as unknown as Tag), buttons: window.containerItems().map(stackOf) }
      : undefined;
  }

  count(name: string): number {
    return this.stacks.reduce((sum, stack) => sum + (stack.name === name ? stack.count : 0), 0);
  }

  /** Takes an item in hand once it is there, moving it to the hotbar if need be. */
  async hold(name: string): Promise<void> {
    const { bot } = this.client;
    const { hotbarStart } = bot.inventory;
    const { slot } = await this.client.until(name, () => this.stacks.findLast((stack) => stack.name === name));
    // A menu that changed while it was being closed has come back.
    if (this.menu) {
      await this.closeMenu();
    }
    if (slot >= hotbarStart) {
      bot.setQuickBarSlot(slot - hotbarStart);
    } else {
      this.send(slot, NUMBER_KEY, bot.quickBarSlot);
    }
    await this.client.until(`${name} in hand`, () => bot.heldItem && stackOf(bot.heldItem).name === name);
  }

  /** Waits for a menu with a button whose name and lore match. */
  button(name: RegExp, lore = /^/): Promise<Stack> {
    return this.client.until(`a menu with ${name} and ${lore}`, () =>
      this.menu?.buttons.find((button) => name.test(button.name) && lore.test(button.lore.join("\n"))),
    );
  }

  async press(name: RegExp, lore?: RegExp): Promise<void> {
    this.send((await this.button(name, lore)).slot, CLICK, 0);
    await this.client.roundTrip();
  }

  async closeMenu(): Promise<void> {
    const { bot } = this.client;
    bot._client.write("close_window", { windowId: bot.currentWindow?.id });
    bot.currentWindow = null;
    await this.client.roundTrip();
  }

  /** Sends one click in the open window, by the protocol's numbers. */
  send(slot: number, mode: number, mouseButton: number): void {
    const { _client: wire, currentWindow } = this.client.bot;
    const windowId = currentWindow?.id ?? 0;
    wire.write("window_click", { windowId, stateId: 0, slot, mouseButton, mode, changedSlots: [] });
  }
}

function stackOf({ slot, name, count, customName, customLore }: Item): Stack {
  const lore = (customLore ?? []) as unknown as Tag[];
  return { slot, name: customName ? wordsOf(customName as unknown as Tag) : name, lore: lore.map(wordsOf), count };
}
