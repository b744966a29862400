package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.StashContract;

class PaperStashContractTest extends StashContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
