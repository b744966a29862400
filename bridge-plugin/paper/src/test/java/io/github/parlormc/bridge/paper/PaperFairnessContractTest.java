package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.FairnessContract;

class PaperFairnessContractTest extends FairnessContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
