package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.ProbeContract;

class PaperProbeContractTest extends ProbeContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
