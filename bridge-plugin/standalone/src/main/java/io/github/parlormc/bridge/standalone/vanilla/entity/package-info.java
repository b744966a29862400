/** Entities other than players, and riding them. */
package io.github.parlormc.bridge.standalone.vanilla.entity;
