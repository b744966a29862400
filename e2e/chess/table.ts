import assert from "node:assert/strict";
import { Chess, type Piece, SQUARES, type Square } from "chess.js";
import { Vec3 } from "vec3";
import type { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { eventually } from "../harness/wait.ts";

/** A builder's table with White to the south, and how to read it through a client. */
export interface Table {
  /** The north-west corner of the plate's top. */
  corner: Vec3;
  /** The width of a square. */
  side: number;
  heightOf(piece: Piece): number;
  /** Describes what stands on a square, so that like pieces read alike. Nothing if it is empty. */
  look(client: Client, square: Square): string | undefined;
}

const WITHIN = [0.5, 0.2, 0.8];
const STEPS = 400;

/** A place on a square, given in shares of its side from the north-west. */
export function spotOn({ corner, side }: Table, square: Square, east = 0.5, south = 0.5): Vec3 {
  const index = SQUARES.indexOf(square);
  return corner.offset(((index % 8) + east) * side, 0, (Math.floor(index / 8) + south) * side);
}

/** Every entity but players, with all that a client knows of it. */
export function entitiesSeenBy(client: Client) {
  return (
    Object.values(client.bot.entities)
      // Mineflayer makes a nameless entity of a packet about one that has just gone.
      .filter(({ name }) => name && name !== "player")
      .map(({ id, uuid, name, position, yaw, metadata, equipment }) => ({
        uuid: `${uuid}`,
        // A client works out for itself where a passenger is.
        position: (client.riding.vehicleOf(id)?.position ?? position).clone(),
        rides: client.riding.vehicleOf(id)?.uuid,
        looks: JSON.stringify([name, yaw.toFixed(1), metadata, equipment.map((item) => item?.name)]),
      }))
      .sort((a, b) => a.uuid.localeCompare(b.uuid))
  );
}

/** A block's state and its data. */
export function blockSeenBy(client: Client, at: Vec3): string {
  const block = client.bot.blockAt(at);
  const data = block?.name === "air" ? undefined : block?.entity?.value;
  const fields = Object.entries(data ?? {}).sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify([block?.name, block?.getProperties(), fields]);
}

/** Notes every block of a box and every entity, and returns a wait for a client to see just those again. */
export async function asBuilt(builder: Client, box: Box): Promise<(client: Client) => Promise<void>> {
  const read = (client: Client) => ({
    blocks: [...box].map((at) => `${at} ${blockSeenBy(client, at)}`).filter((block) => !block.includes('"air"')),
    // Parlor adds these to a chair of displays, which can't be clicked.
    entities: entitiesSeenBy(client).filter(({ looks }) => !looks.startsWith('["interaction"')),
  });
  await builder.until("every chunk of the build", () => [...box].every((at) => builder.blockAt(at)));
  await builder.roundTrip();
  const built = read(builder);
  return (client) => eventually(() => assert.deepEqual(read(client), built));
}

/** Two seated clients, and the game that they ought to be seeing. */
export class TableGame {
  readonly game = new Chess();
  private readonly models = new Map<string, string | undefined>();

  /** Learns the look of each piece from the start position. */
  constructor(
    private readonly table: Table,
    public white: Client,
    public black: Client,
  ) {
    for (const square of SQUARES) {
      const piece = this.game.get(square);
      if (piece) {
        this.models.set(piece.color + piece.type, table.look(white, square));
      }
    }
    assert.equal(new Set(this.models.values()).size, 12);
  }

  /** Plays moves by two clicks each, and checks every square through both clients after each. */
  async play(moves: string): Promise<void> {
    for (const san of moves.split(" ")) {
      const { from, to, promotion, color } = new Chess(this.game.fen()).move(san);
      const mover = color === "w" ? this.white : this.black;
      await this.click(mover, from);
      await mover.until(`a mark on ${from}`, () => this.isSelected(mover, from));
      await this.click(mover, to);
      if (promotion) {
        await mover.hands.choose("Queen");
      }
      this.game.move(san);
      await this.bothSee();
    }
  }

  async bothSee(): Promise<void> {
    const wanted = SQUARES.map((square) => {
      const piece = this.game.get(square);
      return `${square} ${piece && this.models.get(piece.color + piece.type)}`;
    });
    for (const client of [this.white, this.black]) {
      await eventually(() =>
        assert.deepEqual(
          SQUARES.map((square) => `${square} ${this.table.look(client, square)}`),
          wanted,
        ),
      );
    }
  }

  private isSelected(client: Client, square: Square): boolean {
    const yellow = client.bot.registry.blocksByName.yellow_stained_glass?.defaultState;
    return Object.values(client.bot.entities).some(
      ({ name, position, metadata }) =>
        name === "block_display" &&
        (metadata as unknown[]).includes(yellow) &&
        position.distanceTo(spotOn(this.table, square, 0, 0)) < this.table.side / 4,
    );
  }

  /** Changes the view if other pieces hide the square. */
  private async click(player: Client, square: Square): Promise<void> {
    const eyes = await player.until("a seat", () => player.riding.eyes);
    let point = this.aim(eyes, square);
    if (!point) {
      player.bot.chat("/chess view");
      await player.until("another view", () => player.riding.eyes && !player.riding.eyes.equals(eyes));
      point = this.aim(player.riding.eyes ?? eyes, square);
    }
    assert.ok(point, `${player.name} can't see ${square} from either view`);
    await player.hands.click(point);
  }

  private aim(eyes: Vec3, square: Square): Vec3 | undefined {
    const { corner, side } = this.table;
    const heightAt = (at: Square | undefined) => {
      const piece = at && this.game.get(at);
      return piece ? this.table.heightOf(piece) : 0;
    };
    const isFree = (point: Vec3) => {
      const { x, y, z } = point.minus(corner);
      const over =
        Math.min(x, z) >= 0 && Math.max(x, z) < 8 * side
          ? SQUARES[Math.floor(z / side) * 8 + Math.floor(x / side)]
          : undefined;
      return over === square || y > heightAt(over) * 1.05;
    };
    const height = heightAt(square);
    // A piece need not fill its square, so only its middle is sure to be hit.
    const shares = height > 0 ? WITHIN.slice(0, 1) : WITHIN;
    return shares
      .flatMap((east) =>
        shares.map((south) => spotOn(this.table, square, east, south).plus(new Vec3(0, 0.9 * height, 0))),
      )
      .find((point) =>
        Array.from({ length: STEPS }, (_, i) => eyes.plus(point.minus(eyes).scaled(i / STEPS))).every(isFree),
      );
  }
}
