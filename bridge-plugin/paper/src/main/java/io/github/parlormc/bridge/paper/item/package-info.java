/** Making items, and knowing a token again. */
package io.github.parlormc.bridge.paper.item;
