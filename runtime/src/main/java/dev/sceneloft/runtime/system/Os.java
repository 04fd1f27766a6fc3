package dev.sceneloft.runtime.system;

/** An operating system. Any other Unix counts as Linux. */
public enum Os {
  LINUX,
  MACOS,
  WINDOWS;

  public static final Os CURRENT = named(System.getProperty("os.name"));

  private static Os named(String name) {
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
  }
}
