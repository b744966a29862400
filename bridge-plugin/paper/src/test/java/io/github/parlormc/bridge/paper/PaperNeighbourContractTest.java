package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.NeighbourContract;

class PaperNeighbourContractTest extends NeighbourContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
