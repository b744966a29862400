package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.BlockContract;

class MemoryBlockContractTest extends BlockContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
