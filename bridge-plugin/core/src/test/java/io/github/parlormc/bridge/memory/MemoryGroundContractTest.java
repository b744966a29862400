package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.GroundContract;

class MemoryGroundContractTest extends GroundContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
