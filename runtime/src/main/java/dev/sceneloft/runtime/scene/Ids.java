package dev.sceneloft.runtime.scene;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Node ids. A node inside a prefab instance has an id path such as {@code guard/gun}. */
public final class Ids {
  private static final char SEPARATOR = '/';

  private Ids() {}

  /** A new id, random so that two branches never make the same one. */
  public static String random() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  public static boolean isPath(String id) {
    return id.indexOf(SEPARATOR) >= 0;
  }

  /** Joins two id paths, either of which may be empty. */
  public static String join(String outer, String inner) {
    return outer.isEmpty() ? inner : inner.isEmpty() ? outer : outer + SEPARATOR + inner;
  }

  /** The first segment: the id of the file's own entry that holds the node. */
  public static String head(String path) {
    int end = path.indexOf(SEPARATOR);
    return end < 0 ? path : path.substring(0, end);
  }

  /** All but the first segment. */
  public static String tail(String path) {
    int end = path.indexOf(SEPARATOR);
    return end < 0 ? "" : path.substring(end + 1);
  }

  /** The last segment: the node's id in the file that declares it. */
  public static String last(String path) {
    return path.substring(path.lastIndexOf(SEPARATOR) + 1);
  }

  /** All but the last segment: the instance that the node came with. */
  public static String owner(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf(SEPARATOR)));
  }

  /** Whether a path is the given instance or lies inside it. */
  public static boolean isWithin(String path, String instance) {
    return path.startsWith(instance)
        && (path.length() == instance.length() || path.charAt(instance.length()) == SEPARATOR);
  }
}
