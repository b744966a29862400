package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.HostContract;

class PaperContractTest extends HostContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
