/** Running the sidecar as a child process. */
package io.github.parlormc.bridge.launch;
