package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.SaveContract;

class MemorySaveContractTest extends SaveContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
