/** Items and inventories. */
package io.github.parlormc.bridge.standalone.vanilla.item;
