package io.github.parlormc.bridge.standalone.vanilla.command;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import java.util.concurrent.CompletableFuture;

/** A command for operators, with the syntax of its arguments. */
record VanillaCommand(String name, String syntax, Body body) {
  /** Throws, or fails with, a {@link RefusedException}. */
  interface Body {
    /** Completes within the tick, with the line that says what was done. */
    CompletableFuture<String> run(CommandSource source, Arguments arguments);
  }
}
