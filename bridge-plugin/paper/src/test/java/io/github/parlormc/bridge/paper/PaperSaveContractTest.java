package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.SaveContract;

class PaperSaveContractTest extends SaveContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
