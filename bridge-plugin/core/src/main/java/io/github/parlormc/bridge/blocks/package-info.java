/** Drawing described blocks and reading real ones. */
package io.github.parlormc.bridge.blocks;
