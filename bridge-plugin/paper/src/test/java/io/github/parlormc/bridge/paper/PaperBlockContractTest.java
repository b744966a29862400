package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.BlockContract;

class PaperBlockContractTest extends BlockContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
