/** The connection to the sidecar. The only package that imports NATS. */
package io.github.parlormc.bridge.link;
