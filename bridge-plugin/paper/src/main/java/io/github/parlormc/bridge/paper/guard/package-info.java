/** Which of Paper's events are which guarded action, and where. The core gives the verdicts. */
package io.github.parlormc.bridge.paper.guard;
