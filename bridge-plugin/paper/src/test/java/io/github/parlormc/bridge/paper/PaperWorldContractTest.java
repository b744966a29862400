package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.WorldContract;

class PaperWorldContractTest extends WorldContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
