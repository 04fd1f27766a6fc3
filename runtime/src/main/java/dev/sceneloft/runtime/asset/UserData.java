package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.system.Os;
import java.nio.file.Path;

/** Where Sceneloft keeps what belongs to the user and not to a project. */
public final class UserData {
  private UserData() {}

  public static Path home() {
    return Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
  }

  /** A place for a game's own files, by its name or its id, so that a new version finds them. */
  public static Path ofGame(Path dataFolder, String game) {
    String name = game.replaceAll("[^\\p{L}\\p{N}-]", "_");
    return dataFolder
        .resolve("games")
        .resolve(
            name.isEmpty() || (Os.CURRENT == Os.WINDOWS && FileNames.isDevice(name))
                ? name + "_"
                : name.substring(
                    0,
                    name.offsetByCodePoints(
                        0, Math.min(60, name.codePointCount(0, name.length())))));
  }

  public static Path folder() {

    String chosen = System.getenv(Os.CURRENT == Os.WINDOWS ? "APPDATA" : "XDG_DATA_HOME");
    Path data =
        chosen != null && !chosen.isEmpty()
            ? Path.of(chosen)
            : home()
                .resolve(Os.CURRENT == Os.MACOS ? "Library/Application Support" : ".local/share");
    return data.resolve("sceneloft");
  }
}
