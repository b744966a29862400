import { Vec3 } from "vec3";

/** The blocks between two corners, both included. */
export class Box {
  readonly min: Vec3;
  readonly max: Vec3;

  constructor(a: Vec3, b: Vec3) {
    this.min = a.min(b);
    this.max = a.max(b);
  }

  contains({ x, y, z }: Vec3): boolean {
    const { min, max } = this;
    return x >= min.x && x < max.x + 1 && y >= min.y && y < max.y + 1 && z >= min.z && z < max.z + 1;
  }

  /** The middle of the box's underside. */
  get base(): Vec3 {
    return new Vec3((this.min.x + this.max.x + 1) / 2, this.min.y, (this.min.z + this.max.z + 1) / 2);
  }

  *[Symbol.iterator](): Iterator<Vec3> {
    for (let y = this.min.y; y <= this.max.y; y++) {
      for (let z = this.min.z; z <= this.max.z; z++) {
        for (let x = this.min.x; x <= this.max.x; x++) {
          yield new Vec3(x, y, z);
        }
      }
    }
  }
}
