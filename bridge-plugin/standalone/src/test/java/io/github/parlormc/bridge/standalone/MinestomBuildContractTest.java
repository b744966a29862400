package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.BuildContract;

class MinestomBuildContractTest extends BuildContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  /** The same as {@code game.SeatedEyes}, which games count on. */
  @Override
  protected double seatedEyeHeight() {
    return 1.02;
  }
}
