/** Registers listeners for Paper's events as lambdas, in place of annotated methods. */
package io.github.parlormc.bridge.paper.event;
