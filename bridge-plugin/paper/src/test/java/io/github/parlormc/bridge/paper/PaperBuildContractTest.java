package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.BuildContract;

class PaperBuildContractTest extends BuildContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
