import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";

const FLYING = 0x02;
const MAY_FLY = 0x04;
/** In blocks a tick, about what sprinting in the air gives. */
const SPEED = 1;

/** Flies as a vanilla client does, which mineflayer doesn't: only while the server allows it. */
export class Flight {
  allowed = false;
  private ownGravity: number | undefined;

  constructor(private readonly client: Client) {
    client.bot._client.on("abilities", ({ flags }: { flags: number }) => {
      this.allowed = (flags & MAY_FLY) !== 0;
      this.setFlying((flags & FLYING) !== 0);
    });
  }

  get flying(): boolean {
    return this.ownGravity !== undefined;
  }

  /** Takes off, flies in a straight line, and hovers at its end. */
  async to(place: Vec3): Promise<void> {
    const { bot } = this.client;
    await this.client.until("leave to fly", () => this.allowed);
    bot._client.write("abilities", { flags: FLYING });
    this.setFlying(true);
    const steer = () => {
      // A player who has lost their flight, and been sent home, must not go on from there.
      const way = place.minus(bot.entity.position).scaled(this.allowed ? 1 : 0);
      bot.entity.velocity = way.scaled(SPEED / Math.max(way.norm(), SPEED));
    };
    bot.on("physicsTick", steer);
    try {
      await this.client.until(`a flight to ${place}`, () => bot.entity.position.distanceTo(place) < 0.01);
    } finally {
      bot.off("physicsTick", steer);
      bot.entity.velocity.set(0, 0, 0);
    }
  }

  land(): void {
    if (this.flying) {
      this.client.bot._client.write("abilities", { flags: 0 });
      this.setFlying(false);
    }
  }

  private setFlying(flying: boolean): void {
    const { physics } = this.client.bot;
    if (flying) {
      this.ownGravity ??= physics.gravity;
      physics.gravity = 0;
    } else if (this.ownGravity !== undefined) {
      physics.gravity = this.ownGravity;
      this.ownGravity = undefined;
    }
  }
}
