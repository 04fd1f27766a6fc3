package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.document.Signal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The project's files, and what is known of its scripts, as last read from disk. */
public final class Assets {
  public final Signal changed = new Signal();

  private static final String NEW_SCRIPT =
      """
      defaults = {
        speed = 1, -- Radians a second.
      }

      function update(node, dt)
        node.yaw = node.yaw + params.speed * dt
      end
      """;
  private static final Pattern UNSAFE_IN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_-]+");
  private static final int LONGEST_NAME = 60;

  private final Project project;
  private final Background background;
  private final Map<String, Known> scripts = new HashMap<>();
  private final Set<String> reading = new HashSet<>();
  private Listing listing = new Listing(List.of(), List.of());

  private record Listing(List<String> folders, List<String> files) {}

  private record Known(ScriptInfo info, FileStamp stamp) {}

  Assets(Project project, Background background) {
    this.project = project;
    this.background = background;
  }

  public List<String> folders() {
    return listing.folders();
  }

  public List<String> files(String suffix) {
    return listing.files().stream().filter(path -> path.endsWith(suffix)).toList();
  }

  /** A script's params and problems; null until it has been read, when {@link #changed} fires. */
  public @Nullable ScriptInfo script(String path) {
    Known known = scripts.get(path);
    if (known == null) {
      read(path, null);
    }
    return known == null ? null : known.info();
  }

  /** Looks at the disk again. */
  public void refresh() {
    background.run(
        "Reading the project",
        () -> new Listing(project.folders(), project.files("")),
        found -> {
          if (!found.equals(listing)) {
            listing = found;
            changed.fire();
          }
        });
    Map.copyOf(scripts).forEach(this::read);
  }

  /** Makes a script from a small template, never over another file, and hands over its path. */
  public void createScript(String name, Consumer<String> then) {
    background.run(
        "Making a script",
        () -> {
          String path =
              freePath(
                  project.files(""),
                  "scripts",
                  name.replaceFirst("\\.lua$", ""),
                  ScriptInfo.SUFFIX);
          AtomicFile.writeText(project.locate(path), path, NEW_SCRIPT);
          return path;
        },
        then.andThen(_ -> refresh()));
  }

  /** A path that no file has, in any letter case, from a name that may hold any characters. */
  public static String freePath(List<String> files, String folder, String name, String suffix) {
    String stem = Ids.join(folder, safeName(name));
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(files);
    String path = stem + suffix;
    for (int number = 2; taken.contains(path); number++) {
      path = stem + "_" + number + suffix;
    }
    return path;
  }

  /** Any text as a file name that is valid on every system. */
  public static String safeName(String name) {
    String safe =
        UNSAFE_IN_NAMES
            .matcher(
                name.substring(0, Math.min(name.length(), LONGEST_NAME)).toLowerCase(Locale.ROOT))
            .replaceAll(" ")
            .strip()
            .replace(' ', '_');
    return safe.isEmpty() ? "unnamed" : safe;
  }

  private void read(String path, @Nullable Known before) {
    if (!reading.add(path)) {
      return;
    }
    background.run(
        "Reading " + path,
        () -> {
          FileStamp stamp = FileStamp.of(project, path);
          return before != null && stamp.equals(before.stamp())
              ? before
              : new Known(ScriptInfo.inspect(project, path), stamp);
        },
        known -> {
          if (!known.equals(scripts.put(path, known))) {
            changed.fire();
          }
        },
        () -> reading.remove(path));
  }
}
