package io.github.parlormc.bridge.host;

/** What a world's new chunks are made of. Any thread may use it, and it never waits. */
public interface Terrain {
  /** Takes blocks by their position in the world. */
  interface Sink {
    /** The state may be unknown to the server, or beyond its height, and is then passed over. */
    void set(int x, int y, int z, String state);
  }

  /** Gives a sink every block of a chunk that is not air. */
  void draw(int chunkX, int chunkZ, Sink sink);
}
