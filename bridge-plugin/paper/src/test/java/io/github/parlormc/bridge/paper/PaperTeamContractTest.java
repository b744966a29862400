package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.contract.TeamContract;

class PaperTeamContractTest extends TeamContract<PaperRig> {
  @Override
  protected PaperRig newRig() {
    return new PaperRig();
  }
}
