/** The messages of docs/protocol.md and their encoding. Imports only geometry. */
package io.github.parlormc.bridge.wire;
