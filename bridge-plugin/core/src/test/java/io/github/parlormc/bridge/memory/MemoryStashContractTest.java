package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.StashContract;

class MemoryStashContractTest extends StashContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
