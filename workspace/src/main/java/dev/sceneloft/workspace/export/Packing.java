package dev.sceneloft.workspace.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.task.Progress;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a {@link Manifest}: all that nothing covers, and whatever that names in turn. */
final class Packing {
  private final Project project;
  private final Manifest.Unsaved unsaved;
  private final Exclusions exclusions;
  private final SceneLoader loader;
  private final Set<String> files;
  private final Set<String> stems;

  private final Set<String> shipped = new HashSet<>();
  private final Deque<String> unread = new ArrayDeque<>();
  private final Map<String, Mentions> read = new TreeMap<>();

  /** Each file that another one names, with the first that does. */
  private final Map<String, String> namers = new HashMap<>();

  private final Map<Map.Entry<Mentions.Loading, String>, String> resolved = new HashMap<>();

  Packing(Project project, Manifest.Unsaved unsaved) {
    this.project = project;
    this.unsaved = unsaved;
    exclusions = new Exclusions(project);
    loader = new SceneLoader(project, _ -> {});
    files =
        Stream.concat(project.files("").stream(), unsaved.sideFiles().stream())
            .filter(this::isLoadable)
            .collect(Collectors.toCollection(TreeSet::new));
    stems = files.stream().map(path -> lower(Project.stem(path))).collect(Collectors.toSet());
  }

  Manifest work(Progress progress) {
    name(ProjectSettings.FILE_NAME, project.settings().entryScene());
    files.stream().filter(path -> exclusions.reasonFor(path) == null).forEach(this::ship);
    while (!unread.isEmpty()) {
      while (!unread.isEmpty()) {
        progress.report(read.size(), shipped.size());
        follow(unread.remove());
      }
      followWords();
    }
    List<Manifest.Item> items =
        Stream.concat(files.stream(), shipped.stream())
            .distinct()
            .map(this::item)
            .sorted(Comparator.comparing(Manifest.Item::status).thenComparing(Manifest.Item::path))
            .toList();
    return new Manifest(items, warnings());
  }

  private boolean isLoadable(String path) {
    return SceneFile.isNamedBy(path)
        || path.endsWith(ScriptInfo.SUFFIX)
        || project.assets().typeOf(path) != null;
  }

  private void ship(String path) {
    if (shipped.add(path)) {
      unread.add(path);
    }
  }

  /** Ships the file whose path a text is, if there is one. */
  private void name(String namer, String text) {
    String path = fileAt(text);
    if (path != null && !path.equals(namer)) {
      namers.putIfAbsent(path, namer);
      ship(path);
    }
  }

  private @Nullable String fileAt(String text) {
    String model = text.substring(0, Math.max(0, text.lastIndexOf(Model.IMAGE_SEPARATOR)));
    String file = Model.isNamedBy(model) ? model : text;
    try {
      String path = isLoadable(file) ? Project.normalize(file) : "";
      // A game can load from a hidden folder, which no listing has.
      boolean isHidden = ("/" + path).contains("/.");
      return files.contains(path) || (isHidden && Files.isRegularFile(project.locate(path)))
          ? path
          : null;
    } catch (BadInput _) {
      return null;
    }
  }

  private void follow(String path) {
    Mentions mentions = mentionsIn(path);
    read.put(path, mentions);
    mentions.paths.forEach(text -> name(path, text));
    mentions.loads.forEach(load -> name(path, resolve(load.getKey(), load.getValue())));
    mentions.uids.stream()
        .filter(instance -> fileAt(instance.getKey()) == null)
        .forEach(
            instance -> name(path, requireNonNullElse(loader.pathOfUid(instance.getValue()), "")));
  }

  /** Once a script loads by a name that it was handed, any string or param may be that name. */
  private void followWords() {
    read.values().stream()
        .flatMap(mentions -> mentions.computed.stream())
        .distinct()
        .sorted()
        .forEach(way ->
            read.forEach((path, mentions) ->
                mentions.words.forEach(word -> name(path, resolve(way, word)))));
  }

  private Mentions mentionsIn(String path) {
    Mentions mentions = new Mentions();
    try {
      if (SceneFile.isNamedBy(path)) {
        mentions.addScene(
            requireNonNullElseGet(unsaved.scenes().get(path), () -> project.readScene(path)));
      } else if (path.endsWith(ScriptInfo.SUFFIX)) {
        mentions.addScript(
            requireNonNullElseGet(unsaved.scripts().get(path), () -> project.readText(path)));
      } else {
        mentions.paths.addAll(project.assets().dependencies(path));
      }
    } catch (BadInput _) {
      // The export's check reports a file that cannot be read.
    }
    return mentions;
  }

  /** The path that the game would load for a name, or an empty one. */
  private String resolve(Mentions.Loading way, String name) {
    return resolved.computeIfAbsent(
        Map.entry(way, name),
        _ -> {
          // A failed look-up lists the project, so most words must be turned away before it.
          boolean likely =
              stems.contains(lower(Ids.last(name))) || stems.contains(lower(Project.stem(name)));
          try {
            return switch (way) {
              case MODULE -> Project.modulePath(name);
              case PREFAB -> likely ? project.prefabPath(name) : "";
              case SCENE ->
                  likely ? project.scenePath(name) : requireNonNullElse(loader.pathOfUid(name), "");
            };
          } catch (BadInput _) {
            return "";
          }
        });
  }

  private Manifest.Item item(String path) {
    String reason = files.contains(path) ? exclusions.reasonFor(path) : "hidden";
    String namer = namers.get(path);
    if (reason == null) {
      return namer == null
          ? new Manifest.Item(path, Manifest.Status.UNNAMED, "nothing names it")
          : new Manifest.Item(path, Manifest.Status.NAMED, "");
    }
    return namer == null
        ? new Manifest.Item(path, Manifest.Status.LEFT_OUT, "left out: " + reason)
        : new Manifest.Item(path, Manifest.Status.NEEDED, reason + ", but " + namer + " names it");
  }

  private List<Message> warnings() {
    List<String> leftOut = files.stream().filter(path -> !shipped.contains(path)).toList();
    List<Message> warnings = new ArrayList<>();
    read.forEach((script, mentions) ->
        mentions.beginnings.stream()
            .filter(start -> !start.isEmpty())
            .flatMap(start -> leftOut.stream().filter(path -> path.startsWith(start)).limit(1))
            .distinct()
            .map(path ->
                "a name that is put together may mean "
                    + path
                    + ", which is left out; to ship it, write its whole path in a script")
            .forEach(text -> warnings.add(Message.warning(text).at(script, 0))));
    return warnings;
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
