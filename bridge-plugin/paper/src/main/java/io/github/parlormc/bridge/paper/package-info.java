/**
 * The bridge as a Paper plugin. It only translates between the server and the core.
 *
 * <p>One jar serves Paper 1.21.4 and later, so it uses no component builder, since those differ
 * between Adventure 4 and 5.
 */
package io.github.parlormc.bridge.paper;
