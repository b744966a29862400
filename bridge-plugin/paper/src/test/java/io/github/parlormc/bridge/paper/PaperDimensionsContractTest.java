package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.WorldContract;

/** The worlds' contract again, with the folders of 26.1 and later. */
class PaperDimensionsContractTest extends WorldContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig(RigDisk.Layout.DIMENSIONS);
  }
}
