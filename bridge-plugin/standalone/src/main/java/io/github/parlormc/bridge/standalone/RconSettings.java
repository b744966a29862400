package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;

/** Where RCON listens, and for whom. */
record RconSettings(Port port, String password) {
  static final String PASSWORD_VARIABLE = "PARLOR_RCON_PASSWORD";

  RconSettings {
    if (password.isEmpty()) {
      throw new RefusedException(
          "RCON needs a password; put one in the variable " + PASSWORD_VARIABLE);
    }
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return port.toString();
  }
}
