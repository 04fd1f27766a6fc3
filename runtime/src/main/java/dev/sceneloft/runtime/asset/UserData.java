package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/** Where Sceneloft keeps what belongs to the user and not to a project. */
public final class UserData {
  private UserData() {}

  public static Path folder() {
    Path user = Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
    String system = System.getProperty("os.name");
    String chosen = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_DATA_HOME");
    Path data =
        chosen != null && !chosen.isEmpty()
            ? Path.of(chosen)
            : user.resolve(
                system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    return data.resolve("sceneloft");
  }
}
