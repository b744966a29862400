package io.github.parlormc.bridge.link;

/**
 * The contents of the link file, which says how the sidecar is reached.
 *
 * @param url one URL, or those of a cluster with commas between them
 */
public record Address(String url, String server, String user, String password) {
  /** The link file's name in the data folder. */
  public static final String FILE = "link.json";

  /** The subject of frames to the sidecar. */
  public String up() {
    return "parlor." + server + ".up";
  }

  /** The subject of frames to the bridge. */
  public String down() {
    return "parlor." + server + ".down";
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return url;
  }
}
