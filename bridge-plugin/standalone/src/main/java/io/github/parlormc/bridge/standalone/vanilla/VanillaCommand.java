package io.github.parlormc.bridge.standalone.vanilla;

import java.util.concurrent.CompletableFuture;

/** A command for operators, with the syntax of its arguments. */
record VanillaCommand(String name, String syntax, Body body) {
  /** Throws, or fails with, a {@link Refusal}. */
  interface Body {
    /** Completes within the tick, with the line that says what was done. */
    CompletableFuture<String> run(Source source, Arguments arguments);
  }
}
