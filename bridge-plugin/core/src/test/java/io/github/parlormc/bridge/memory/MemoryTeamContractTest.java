package io.github.parlormc.bridge.memory;

import io.github.parlormc.bridge.contract.TeamContract;

class MemoryTeamContractTest extends TeamContract<MemoryHost> {
  @Override
  protected MemoryHost newRig() {
    return new MemoryHost();
  }
}
