package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.ProbeContract;

class MemoryProbeContractTest extends ProbeContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
