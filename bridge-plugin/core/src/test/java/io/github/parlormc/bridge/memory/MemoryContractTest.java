package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.HostContract;

class MemoryContractTest extends HostContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
