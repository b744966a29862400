package io.github.parlormc.bridge.paper;

import org.bukkit.block.Block;
import org.mockbukkit.mockbukkit.block.state.SignStateMock;

/** The mock sign, which can be waxed. */
final class RigSign extends SignStateMock {
  private boolean waxed;

  RigSign(Block block) {
    super(block);
  }

  private RigSign(RigSign other) {
    super(other);
    waxed = other.waxed;
  }

  @Override
  public boolean isWaxed() {
    return waxed;
  }

  @Override
  public void setWaxed(boolean waxed) {
    this.waxed = waxed;
  }

  @Override
  public RigSign getSnapshot() {
    return new RigSign(this);
  }
}
