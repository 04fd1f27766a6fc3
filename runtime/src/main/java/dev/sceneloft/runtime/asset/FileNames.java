package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.system.FolderPaths;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes file names from what users type. */
public final class FileNames {
  /** Windows takes these for devices, in any folder and with any extension. */
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?");

  /** Many scripts write their vowels as marks, which belong to the letter before them. */
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_-]+");

  private static final int MAX_NAME_LENGTH = 60;

  /** Two such names and a suffix fit in the 255 bytes that file systems allow. */
  private static final int MAX_NAME_BYTES = 110;

  private FileNames() {}

  /** Any text as a file name that is valid on every system. */
  public static String safe(String name) {
    String lower = FolderPaths.composed(name.toLowerCase(Locale.ROOT));
    int end = Math.min(lower.length(), MAX_NAME_LENGTH);
    while (lower.substring(0, end).getBytes(UTF_8).length > MAX_NAME_BYTES) {
      end--;
    }
    String safe = UNSAFE.matcher(lower.substring(0, end)).replaceAll(" ").strip().replace(' ', '_');
    return safe.isEmpty() ? "unnamed" : isDevice(safe) ? safe + "_" : safe;
  }

  /** Whether Windows reserves a name, so that no file can have it. */
  public static boolean isDevice(String name) {
    return DEVICE.matcher(name).matches();
  }
}
