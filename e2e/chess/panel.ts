import assert from "node:assert/strict";
import type { Client } from "../harness/client.ts";
import type { Server } from "../harness/server.ts";
import { type Tag, wordsOf } from "../harness/text.ts";
import { eventually } from "../harness/wait.ts";
import type { Board } from "./board.ts";

const PLACES = [0, 1, 2].flatMap((row) => [0, 1, 2, 3, 4, 5, 6, 7].map((column) => ({ row, column })));

/** A board's control panel, whose signs a player finds by reading them. */
export class Panel {
  constructor(
    private readonly server: Server,
    private readonly board: Board,
  ) {}

  /** Waits until a client has a sign whose words match, with a space between lines. */
  shows(client: Client, words: RegExp): Promise<RegExpExecArray> {
    return eventually(() => {
      const signs = this.signs(client).map(({ lines }) => lines.join(" ").trim());
      const match = signs.map((sign) => words.exec(sign)).find(Boolean);
      assert.ok(match, `${client.name} sees no ${words} among ${JSON.stringify(signs)}`);
      return match;
    });
  }

  /** Steps in front of the panel, and clicks the sign with that first line. */
  async press(client: Client, label: string): Promise<void> {
    await this.server.teleport(client, this.board.beside("a4", 0, this.board.style.squareSize / 2));
    const { at, wall } = await client.until(`the sign "${label}"`, () =>
      this.signs(client).find(({ lines }) => lines[0] === label),
    );
    await client.until("the panel's wall", () => client.blockAt(wall) === this.board.style.frame);
    // A sign lies flat against its wall.
    await client.hands.click(at.scaled(0.6).plus(wall.scaled(0.4)).offset(0.5, 0.5, 0.5));
  }

  private signs(client: Client) {
    return PLACES.map(({ row, column }) => {
      const at = this.board.panel(column, row);
      const front = field(client.bot.blockAt(at)?.entity as Tag | undefined, "front_text");
      const list = field(front, "messages")?.value as { type: string; value: unknown[] } | undefined;
      const lines = list?.value.map((value) => wordsOf({ type: list.type, value })) ?? [];
      return { at, wall: this.board.panel(column, row, 1), lines };
    });
  }
}

function field(compound: Tag | undefined, name: string): Tag | undefined {
  return (compound?.value as Record<string, Tag> | undefined)?.[name];
}
