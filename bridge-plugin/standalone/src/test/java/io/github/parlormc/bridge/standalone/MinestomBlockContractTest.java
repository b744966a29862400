package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.BlockContract;

class MinestomBlockContractTest extends BlockContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
