import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { edgeBetween, HEXES, Place } from "../settlers/island.ts";
import { blocksOf, hasChunksAround, readPiece, type Team } from "../settlers/reading.ts";
import { Settler } from "../settlers/settler.ts";
import type { Step } from "./activity.ts";
import type { Deployment } from "./deployment.ts";
import type { State } from "./ledger.ts";
import { towardTrade } from "./trading.ts";

/** Everything is built around the middle hex, so that one player can see it all. */
const MIDDLE = new Place(0, 0);
const [NORTH, NORTH_EAST, SOUTH_EAST] = [new Place(0, -2), new Place(1, -1), new Place(1, 1)];
const [SOUTH, SOUTH_WEST, RIVAL] = [new Place(0, 2), new Place(-1, 1), new Place(2, -2)];
const CARGO = { Settlement: 2, Road: 2, Plank: 2, Brick: 2, Ingot: 2, Bread: 2, Wool: 2 };
const HARVESTS = 10;

type Changes = Record<string, number>;
/** Gives the next input toward a goal. The goal is reached by the one that has an `after`. */
type Goal = (state: State) => Step | undefined | Promise<Step | undefined>;

/** One match, from the wrecks to the first player's victory. Each input is chosen from what the clients show. */
export class Script {
  private readonly goals: Goal[];
  private readonly pieces = new Map<Place, { owner: string; piece: string }>();
  private readonly reaped: Vec3[] = [];
  private readonly unexplored = new Set(HEXES.toSorted((a, b) => a.sidesTo(MIDDLE) - b.sidesTo(MIDDLE)));
  private crops: Vec3[] = [];

  constructor(
    private readonly deployment: Deployment,
    private readonly names: [string, string],
    victory: Pick<Step, "after" | "onEntry">,
  ) {
    const [cat, dan] = names;
    this.goals = [
      this.loot(cat),
      this.loot(dan),
      this.build(cat, "Settlement", NORTH),
      this.build(dan, "Settlement", RIVAL),
      this.build(cat, "Road", edgeBetween(NORTH, NORTH_EAST)),
      this.build(cat, "Settlement", SOUTH_EAST),
      this.build(cat, "Road", edgeBetween(SOUTH_EAST, SOUTH)),
      ...Array.from({ length: HARVESTS }, () => this.reap(cat)),
      this.trade("Wool", "Ingot"),
      this.trade("Ingot", "Bread"),
      this.trade("Bread", "Wool"),
      this.craft(dan, "Road", { Plank: -1, Brick: -1 }),
      this.craft(cat, "Road", { Plank: -1, Brick: -1 }),
      this.craft(cat, "Settlement", { Plank: -1, Brick: -1, Bread: -1, Wool: -1 }),
      this.build(cat, "Road", edgeBetween(SOUTH, SOUTH_WEST)),
      (state) => ({
        ...this.build(cat, "Settlement", SOUTH_WEST)(state),
        kind: "match won",
        moment: "a game ending",
        ...victory,
      }),
    ];
  }

  async next(state: State): Promise<Step | undefined> {
    for (const name of this.names) {
      const client = this.deployment.client(name);
      await client.until("the island", () => client.world?.startsWith("settlers_") && client.blockAt(client.position));
    }
    const step = await this.goals[0]?.(state);
    const onEntry = () => {
      this.goals.shift();
      step?.onEntry?.();
    };
    return step?.after ? { ...step, onEntry } : step;
  }

  /** Throws unless the island has the pieces that were built and no others, and lacks the wheat that was reaped. */
  async inspect(): Promise<void> {
    if (this.pieces.size === 0) {
      return;
    }
    const witness = this.settler(this.names[1]);
    if (witness.client.position.distanceTo(MIDDLE.marker) > 3) {
      await witness.visit(MIDDLE);
    }
    for (const place of PLACES) {
      const built = [...this.pieces].find(([each]) => each.marker.equals(place.marker))?.[1];
      const wanted = built && `${this.settler(built.owner).team} ${built.piece}`;
      assert.ok(witness.client.blockAt(place.marker), `${witness.client.name} has no chunk at ${place.marker}`);
      const seen = readPiece(witness.client, place);
      assert.ok(seen === wanted, `at ${place.marker} stands ${seen ?? "nothing"}, not ${wanted ?? "nothing"}`);
    }
    for (const crop of this.reaped) {
      assert.ok(!this.names.some((name) => this.settler(name).isRipe(crop)), `the wheat reaped at ${crop} is back`);
    }
  }

  private settler(name: string): Settler {
    const client = this.deployment.client(name);
    const tunic = client.inventory.stacks.find((stack) => stack.name.endsWith(" tunic"));
    return new Settler(this.deployment.server, client, tunic?.name.split(" ")[0]?.toLowerCase() as Team);
  }

  private loot(name: string): Goal {
    return (state) => {
      const actor = this.deployment.client(name);
      return towardLoot(actor, changed(state, name, CARGO));
    };
  }

  private build(name: string, item: string, place: Place): (state: State) => Step {
    return (state) => {
      const settler = this.settler(name);
      const actor = settler.client;
      const piece = item.toLowerCase();
      return {
        kind: "piece built",
        what: `${piece} at ${place.marker}`,
        actor,
        after: changed(state, name, { [item]: -1, points: piece === "road" ? 0 : 1 }),
        prepare: async () => {
          await actor.inventory.hold(item);
          await settler.standAt(place.marker.offset(1, 1, 0));
        },
        send: () => actor.hands.placeOn(place.marker),
        confirmation: new RegExp(`^You built a ${piece}`),
        onEntry: () => void this.pieces.set(place, { owner: name, piece }),
      };
    };
  }

  private craft(name: string, item: string, cost: Changes): Goal {
    return (state) => {
      const actor = this.deployment.client(name);
      return (
        opening(actor, "Crafting", "/set.craft") ?? {
          kind: "craft",
          what: `crafting of a ${item.toLowerCase()}`,
          actor,
          after: changed(state, name, { ...cost, [item]: 1 }),
          send: () => actor.inventory.press(new RegExp(`^${item}$`)),
          confirmation: /^You crafted 1 /,
        }
      );
    };
  }

  private trade(given: string, taken: string): Goal {
    return (state) => {
      const [cat, dan] = this.names;
      const { deployment } = this;
      const { swaps, ...step } = towardTrade(
        deployment.client(cat),
        given.toLowerCase(),
        deployment.client(dan),
        taken.toLowerCase(),
      );
      const after = changed(changed(state, cat, { [given]: -1, [taken]: 1 }), dan, { [given]: 1, [taken]: -1 });
      return swaps ? { ...step, kind: "trade", after } : step;
    };
  }

  private reap(name: string): Goal {
    return async (state) => {
      const settler = this.settler(name);
      const actor = settler.client;
      const crop = this.crops[0];
      if (!crop) {
        await this.lookForWheat(settler);
        return undefined;
      }
      return {
        kind: "harvest",
        what: `harvest at ${crop}`,
        actor,
        after: changed(state, name, { Wheat: 1 }),
        prepare: async () => {
          await actor.inventory.hold("Plank");
          await settler.standAt(crop);
        },
        send: () => actor.hands.dig(crop),
        confirmation: /^\+1 /,
        refusal: /^\|+ Wheat \d+%|^Not so fast/,
        onEntry: () => void this.reaped.push(...this.crops.splice(0, 1)),
      };
    };
  }

  private async lookForWheat(settler: Settler): Promise<void> {
    const { client } = settler;
    for (const hex of this.unexplored) {
      if (this.crops.length === 0 && hasChunksAround(client, hex)) {
        this.crops = blocksOf(hex).filter((at) => client.blockAt(at) === "wheat" && settler.isRipe(at));
        this.unexplored.delete(hex);
      }
    }
    const [further] = this.unexplored;
    if (this.crops.length === 0 && further) {
      await settler.visit(further);
    }
  }
}

const RING = [NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST];
const PLACES = [RIVAL, ...RING, ...RING.slice(1).map((corner, i) => edgeBetween(corner, RING[i] as Place))];

/** The next input toward emptying the chest of the wreck that a player stands on. */
export function towardLoot(actor: Client, after: State): Step {
  const { inventory, hands } = actor;
  const feet = actor.position.floored();
  const near = [...new Box(feet.offset(-2, 0, -2), feet.offset(2, 0, 2))];
  const chest = () => actor.until("a chest", () => near.find((at) => actor.blockAt(at)?.startsWith("chest")));
  return (
    opening(actor, "Team chest", async () => hands.placeOn(await chest())) ?? {
      kind: "chest emptied",
      what: "emptying of the chest",
      actor,
      after,
      send: () => inventory.press(/^Take all/),
      confirmation: () => inventory.count("Settlement"),
    }
  );
}

/** The step that opens a menu, unless it is open. */
function opening(actor: Client, title: string, send: Step["send"]): Step | undefined {
  const isOpen = () => actor.inventory.menu?.title === title && actor.inventory.menu.buttons.length > 0;
  return isOpen() ? undefined : { what: `opening of "${title}"`, actor, send, confirmation: isOpen };
}

function changed(state: State, name: string, changes: Changes): State {
  const after = { ...state };
  for (const [item, change] of Object.entries(changes)) {
    after[`${name}'s ${item}`] = Number(after[`${name}'s ${item}`] ?? 0) + change;
  }
  return Object.fromEntries(Object.entries(after).filter(([, value]) => value !== 0));
}
