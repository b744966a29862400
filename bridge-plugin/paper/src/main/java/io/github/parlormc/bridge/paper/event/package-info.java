/** Hearing Paper's events in tables rather than in annotated methods. */
package io.github.parlormc.bridge.paper.event;
