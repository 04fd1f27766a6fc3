package dev.sceneloft.runtime.asset;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes file names from what users type. */
public final class FileNames {
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{N}_-]+");
  private static final int MAX_NAME_LENGTH = 60;

  private FileNames() {}

  /** Any text as a file name that is valid on every system. */
  public static String safe(String name) {
    String safe =
        UNSAFE
            .matcher(
                name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH))
                    .toLowerCase(Locale.ROOT))
            .replaceAll(" ")
            .strip()
            .replace(' ', '_');
    return safe.isEmpty() ? "unnamed" : safe;
  }
}
