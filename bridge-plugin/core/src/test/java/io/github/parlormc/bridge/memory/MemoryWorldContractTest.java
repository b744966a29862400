package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.WorldContract;

class MemoryWorldContractTest extends WorldContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
