package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.system.FolderPaths;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A project folder. Paths are relative to it, with {@code /}, and cannot leave it. */
public final class Project {

  /** A name such as {@code a.scene.json}, whose extension has two parts. */
  private static final Pattern TYPED_JSON = Pattern.compile(".*\\.[a-z]+\\.json", Pattern.DOTALL);

  private final ProjectFolder folder;
  private final ProjectSettings settings;
  private final Registry registry;
  private final AssetStore assets;
  private final SceneStore scenes;
  private final boolean exported;
  private final Function<String, @Nullable SceneFile> unsaved;

  private Project(Path root, ProjectSettings settings, Registry registry, boolean exported) {
    folder = new ProjectFolder(root);
    this.settings = settings;
    this.registry = registry;
    this.exported = exported;
    unsaved = _ -> null;
    assets = new AssetStore(this);
    scenes = new SceneStore(this);
  }

  /** Another view of an open project, which shares all that has been read. */
  private Project(
      Project open, ProjectSettings settings, Function<String, @Nullable SceneFile> unsaved) {
    folder = open.folder;
    registry = open.registry;
    exported = open.exported;
    assets = open.assets;
    scenes = open.scenes;
    this.settings = settings;
    this.unsaved = unsaved;
  }

  /** Opens a project by its folder or its {@code project.json}. */
  public static Project open(Path place, Registry registry) {
    Path file =
        place.endsWith(ProjectSettings.FILE_NAME)
            ? place
            : place.resolve(ProjectSettings.FILE_NAME);
    if (!Files.isRegularFile(file)) {
      throw new BadInput(
          place.toString(),
          0,
          Files.exists(place) ? "not a project: it has no project.json" : "no such folder");
    }
    try {
      Path root = requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
      Project project =
          new Project(root, ProjectSettings.read(file, ProjectSettings.FILE_NAME), registry, false);
      return Transaction.recover(project) ? open(place, registry) : project;
    } catch (IOException e) {
      throw BadInput.of(place.toString(), "cannot be opened", e);
    }
  }

  /** Opens the files of an export, whose models have been imported already. */
  public static Project openExported(Path folder, Registry registry) {
    Project plain = open(folder, registry);
    return new Project(plain.root(), plain.settings, plain.registry, true);
  }

  public boolean isExported() {
    return exported;
  }

  /** Where the folder is now. It follows a folder that is renamed while the project is open. */
  public Path root() {
    return folder.path();
  }

  /** Makes the folder again if it has gone, so that open files can be saved. True if it had. */
  public boolean restoreFolder() {
    if (Files.isDirectory(root())) {
      return false;
    }
    settings.save(root().resolve(ProjectSettings.FILE_NAME), ProjectSettings.FILE_NAME);
    return true;
  }

  public SceneStore scenes() {
    return scenes;
  }

  public ProjectSettings settings() {
    return settings;
  }

  public Registry registry() {
    return registry;
  }

  public AssetStore assets() {
    return assets;
  }

  public String name() {
    return requireNonNullElse(settings.name(), String.valueOf(root().getFileName()));
  }

  /**
   * The plain spelling of a path: composed, and with no {@code assets://}, {@code .} or {@code ..}.
   */
  public static String normalize(String path) {
    String relative = SceneFile.withoutScheme(path);
    // In JSON and in Lua, a lone backslash before b, f, n, r or t has become another character.
    if (relative.chars().anyMatch(letter -> "\\\b\f\n\r\t".indexOf(letter) >= 0)) {
      throw new BadInput(asTyped(path), 0, "a path must use / between folders");
    }
    Deque<String> parts = new ArrayDeque<>();
    boolean leaves = relative.startsWith("/") || relative.contains(":");
    for (String part : relative.split("/", -1)) {
      if (part.equals("..")) {
        leaves |= parts.pollLast() == null;
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    if (leaves) {
      throw outside(path);
    }
    return String.join("/", parts);
  }

  /** Where a path lies on disk, whether or not a file is there yet. */
  public Path locate(String path) {
    try {
      Path file = FolderPaths.locate(root(), normalize(path));
      if (file == null) {
        throw outside(path);
      }
      return file;
    } catch (InvalidPathException e) {
      throw new BadInput(path, 0, "not a valid path: " + e.getReason());
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be read", e);
    }
  }

  /** The file at a path, which must be there and be spelt in the same letter case. */
  public Path find(String path) {
    Path file = locate(path);
    String wanted = normalize(path);
    try {
      if (Files.isRegularFile(file) && FolderPaths.hasSameCase(root(), file)) {
        return file;
      }
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be read", e);
    }
    throw new BadInput(
        path,
        0,
        files("").stream()
            .filter(wanted::equalsIgnoreCase)
            .findFirst()
            .map(actual -> "no such file; the letter case differs from " + actual)
            .orElse("no such file"));
  }

  /** A path as the disk spells it, for another program such as git. */
  public String spellingOnDisk(String path) {
    return FolderPaths.relative(root(), locate(path));
  }

  /** The project-relative path of a file on disk. */
  public String pathOf(Path file) {
    return pathOf(file, root());
  }

  private static String pathOf(Path file, Path root) {
    Path absolute = file.toAbsolutePath().normalize();
    if (!absolute.startsWith(root)) {
      throw outside(file.toString());
    }
    return FolderPaths.composed(FolderPaths.relative(root, absolute));
  }

  /** The sorted paths of the files whose names end in a suffix, hidden folders aside. */
  public List<String> files(String suffix) {
    return walk(false).stream().filter(path -> path.endsWith(suffix)).toList();
  }

  /** The path of the script that {@code require} loads for a name. */
  public static String modulePath(String name) {
    String bare = name.replaceFirst("\\.lua$", "");
    return normalize("scripts/" + (bare.contains("/") ? bare : bare.replace('.', '/')) + ".lua");
  }

  /** The sorted paths of all folders but the hidden ones. */
  public List<String> folders() {
    return walk(true);
  }

  /** A UTF-8 text file, such as a script. */
  public String readText(String path) {
    try {
      Path file = find(path);
      if (Files.size(file) > Limits.SCRIPT_BYTES) {
        throw new BadInput(path, 0, "the file is larger than the limit of 16 MiB");
      }
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be read", e);
    }
  }

  public byte[] readBytes(String path) {
    try {
      Path file = find(path);
      if (Files.size(file) > Limits.FILE_BYTES) {
        throw new BadInput(path, 0, "the file is larger than the limit of 1 GiB");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be read", e);
    }
  }

  /** A scene or prefab exactly as its file states it. */
  public SceneFile readScene(String path) {
    return SceneReader.read(find(path), normalize(path), registry);
  }

  /** A scene or prefab with its bulk data: as an editor holds it, if one does, or else as saved. */
  public SceneFile currentScene(String path) {
    SceneFile held = unsaved.apply(normalize(path));
    return held != null ? held : scenes.load(path).file();
  }

  /** Writes a scene or prefab at the path that is its name, after its side files. */
  public void save(SceneFile file) {
    scenes.save(file);
  }

  /** The path of a scene named as {@code arena}, {@code arenas/desert} or by its whole path. */
  public String scenePath(String name) {
    String path = normalize(name);
    boolean whole = SceneFile.isNamedBy(path);
    String file = whole ? path : path + SceneFile.SCENE_SUFFIX;
    for (String candidate : List.of("scenes/" + file, file)) {
      if (Files.isRegularFile(locate(candidate))) {
        return candidate;
      }
    }
    throw BadInput.unknown("scene", name, files(SceneFile.SCENE_SUFFIX));
  }

  /**
   * The path of a prefab named as {@code bullet}, {@code shots/bullet} or by its whole path. Letter
   * case, and the sub-folder, matter only where they tell two files apart.
   */
  public String prefabPath(String name) {
    String path = normalize(name);
    if (Model.isNamedBy(path)) {
      return path;
    }
    String file = path.endsWith(".json") ? path : path + SceneFile.PREFAB_SUFFIX;
    List<String> all = files(SceneFile.PREFAB_SUFFIX);
    List<Predicate<String>> rules =
        List.of(
            ("prefabs/" + file)::equals,
            file::equals,
            candidate ->
                candidate.equalsIgnoreCase("prefabs/" + file) || candidate.equalsIgnoreCase(file),
            candidate -> stem(candidate).equalsIgnoreCase(path));
    for (Predicate<String> rule : rules) {
      List<String> matches = all.stream().filter(rule).toList();
      if (matches.size() > 1) {
        throw new BadInput(
            "the prefab name \"" + name + "\" is ambiguous: " + String.join(", ", matches));
      }
      if (matches.size() == 1) {
        return matches.getFirst();
      }
    }
    throw BadInput.unknown("prefab", name, all);
  }

  /** A scene's shortest name: its path below {@code scenes/}, without the extension. */
  public static String sceneName(String path) {
    return path.replaceFirst("^scenes/", "").replaceFirst("\\.scene\\.json$", "");
  }

  /** This project with other settings. */
  public Project with(ProjectSettings newSettings) {
    return new Project(this, newSettings, unsaved);
  }

  /** This project with scenes and prefabs that stand in for their files; null stands for none. */
  public Project withUnsaved(Function<String, @Nullable SceneFile> byPath) {
    return new Project(this, settings, byPath);
  }

  /** A file's name without its folders and without any extension. */
  public static String stem(String path) {
    String name = FolderPaths.composed(path.substring(path.lastIndexOf('/') + 1));
    int end =
        name.endsWith(".json") && TYPED_JSON.matcher(name).matches()
            ? name.lastIndexOf('.', name.lastIndexOf('.') - 1)
            : name.lastIndexOf('.');
    return end <= 0 ? name : name.substring(0, end);
  }

  private List<String> walk(boolean folders) {
    Path root = root();
    List<String> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return folder.equals(root) || note(folder, folders)
                  ? FileVisitResult.CONTINUE
                  : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              note(file, !folders);
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
              return FileVisitResult.CONTINUE;
            }

            private boolean note(Path path, boolean wanted) {
              boolean shown = !String.valueOf(path.getFileName()).startsWith(".");
              if (shown && wanted) {
                found.add(pathOf(path, root));
              }
              return shown;
            }
          });
    } catch (IOException e) {
      throw BadInput.of(root.toString(), "cannot be listed", e);
    }
    Collections.sort(found);
    return found;
  }

  private static String asTyped(String path) {
    return path.replace("\b", "\\b")
        .replace("\f", "\\f")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t");
  }

  private static BadInput outside(String path) {
    return new BadInput(path, 0, "the path leaves the project folder");
  }
}
