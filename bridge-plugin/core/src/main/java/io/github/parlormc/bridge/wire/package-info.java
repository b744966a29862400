/**
 * The messages of docs/contributors/protocol.md and their encoding. Imports only geometry.
 *
 * <p>The messages, the parts and the plain values in them are generated from the sidecar's Go
 * types, whose comments say what each field means.
 */
package io.github.parlormc.bridge.wire;
