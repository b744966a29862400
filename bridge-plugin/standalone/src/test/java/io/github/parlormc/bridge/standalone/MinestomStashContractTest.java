package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.StashContract;

class MinestomStashContractTest extends StashContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
