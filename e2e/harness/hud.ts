import type { Bot } from "mineflayer";
import { type Tag, wordsOf } from "./text.ts";
import { Transcript } from "./transcript.ts";

const REMOVE = 1;
export const MAP_SIDE = 128;

/** What a client shows over the world, chat aside. */
export class Hud {
  /** The lines that have been shown above the hotbar. */
  readonly hints: Transcript;
  readonly titles: Transcript;
  /** The text of the boss bar. */
  banner: string | undefined;
  /** The colour ids of the map, in rows from the north-west. */
  map: Uint8Array | undefined;
  private readonly scores = new Map<string, { score: number; text: string }>();

  constructor(name: string, { _client: wire }: Bot) {
    this.hints = new Transcript(`${name}'s action bar`);
    this.titles = new Transcript(`${name}'s titles`);
    wire.on("action_bar", ({ text }: { text: Tag }) => void this.hints.lines.push(wordsOf(text)));
    wire.on("set_title_text", ({ text }: { text: Tag }) => void this.titles.lines.push(wordsOf(text)));
    wire.on("boss_bar", ({ action, title }: { action: number; title?: Tag }) => {
      if (title || action === REMOVE) {
        this.banner = title && wordsOf(title);
      }
    });
    wire.on("map", ({ data }: { data?: Uint8Array }) => {
      this.map = data ?? this.map;
    });
    wire.on("scoreboard_score", (line: { itemName: string; value: number; display_name?: Tag }) => {
      this.scores.set(line.itemName, { score: line.value, text: wordsOf(line.display_name) });
    });
    wire.on("reset_score", (line: { entity_name: string }) => void this.scores.delete(line.entity_name));
    wire.on("scoreboard_objective", ({ action }: { action: number }) => {
      if (action === REMOVE) {
        this.scores.clear();
      }
    });
  }

  /** The lines of the sidebar, from the top. */
  get sidebar(): string[] {
    return [...this.scores.values()].sort((a, b) => b.score - a.score).map(({ text }) => text);
  }
}
