package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.NeighbourContract;

class MemoryNeighbourContractTest extends NeighbourContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
