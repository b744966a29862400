package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.BuildContract;

class MinestomBuildContractTest extends BuildContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
