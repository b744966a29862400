/** What a server adapter gives the bridge. Holds no logic. */
package io.github.parlormc.bridge.host;
