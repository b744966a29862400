/** Unpacking the sidecar from the jar, and running it as a child process. */
package io.github.parlormc.bridge.launch;
