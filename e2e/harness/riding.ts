import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";

/** How far a rider's eyes are above a display that they sit on. */
const SEATED_EYES = 1.02;
const DEGREES = 180 / Math.PI;

/** Who rides what. Mineflayer lets nobody off, and stops saying where its player looks once they ride. */
export class Riding {
  /** The vehicle of each rider. */
  private readonly vehicles = new Map<number, number>();

  constructor(private readonly client: Client) {
    client.bot._client.on("set_passengers", (packet: { entityId: number; passengers: number[] }) => {
      for (const [rider, vehicle] of this.vehicles) {
        if (vehicle === packet.entityId) {
          this.vehicles.delete(rider);
        }
      }
      for (const rider of packet.passengers) {
        this.vehicles.set(rider, packet.entityId);
      }
    });
    // A position from the server, as after a login's first chunks, would have mineflayer fall through its seat.
    client.bot.on("forcedMove", () => {
      if (this.eyes) {
        client.bot.emit("mount");
      }
    });
  }

  /** Where the player's eyes are, if they are seated. */
  get eyes(): Vec3 | undefined {
    return this.vehicleOf(this.client.bot.entity.id)?.position.offset(0, SEATED_EYES, 0);
  }

  vehicleOf(rider: number): Client["bot"]["entity"] | undefined {
    const vehicle = this.vehicles.get(rider);
    return vehicle === undefined ? undefined : this.client.bot.entities[vehicle];
  }

  lookAt(point: Vec3, eyes: Vec3): void {
    const { x, y, z } = point.minus(eyes);
    this.client.bot._client.write("look", {
      yaw: Math.atan2(-x, z) * DEGREES,
      pitch: Math.atan2(-y, Math.hypot(x, z)) * DEGREES,
      flags: { onGround: false, hasHorizontalCollision: false },
    });
  }

  /** Presses the sneak key, and lets go. */
  async getOff(): Promise<void> {
    for (const shift of [true, false]) {
      this.client.bot._client.write("player_input", { inputs: { shift } });
    }
    await this.client.until("to be on foot", () => !this.eyes);
  }
}
