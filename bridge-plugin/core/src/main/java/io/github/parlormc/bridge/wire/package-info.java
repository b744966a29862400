/** The messages of docs/contributors/protocol.md and their encoding. Imports only geometry. */
package io.github.parlormc.bridge.wire;
