/** Doing things at most once, across crashes. */
package io.github.parlormc.bridge.errand;
