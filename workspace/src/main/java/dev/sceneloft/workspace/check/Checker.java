package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.git.Git;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the scenes, prefabs and scripts of a project. It reads each prefab once. */
public final class Checker {
  private final Project project;
  private final Function<String, ScriptInfo> scripts;
  private final List<Message> fromLoader = new ArrayList<>();
  private final SceneLoader loader;
  private final List<NodeCheck> pluginChecks;

  public Checker(
      Project project, Function<String, ScriptInfo> inspector, List<NodeCheck> pluginChecks) {
    this.pluginChecks = pluginChecks;
    this.project = project;
    Map<String, ScriptInfo> known = new HashMap<>();
    scripts = path -> known.computeIfAbsent(path, inspector);
    loader = new SceneLoader(project, fromLoader::add);
  }

  /** The errors and warnings of a project's saved files, each once. */
  public static List<Message> check(Project project, List<NodeCheck> pluginChecks) {
    return check(project, project.files(""), _ -> true, pluginChecks);
  }

  /** Those of the project's settings and some of its files. */
  public static List<Message> check(
      Project project, List<String> paths, List<NodeCheck> pluginChecks) {
    List<String> files =
        Stream.concat(Stream.of(ProjectSettings.FILE_NAME), paths.stream()).toList();
    return check(
        project, files, path -> files.contains(path) || path.endsWith(".gitignore"), pluginChecks);
  }

  private static List<Message> check(
      Project project,
      List<String> files,
      Predicate<String> mustBeMerged,
      List<NodeCheck> pluginChecks) {
    Checker checker = new Checker(project, path -> ScriptInfo.inspect(project, path), pluginChecks);

    // Causes come before their effects.
    Stream<Message> found =
        Stream.of(
                withSuffix(files, ProjectSettings.FILE_NAME),
                withSuffix(files, ScriptInfo.SUFFIX),
                project.assets().inLoadOrder(files),
                withSuffix(files, SceneFile.PREFAB_SUFFIX),
                withSuffix(files, SceneFile.SCENE_SUFFIX))
            .flatMap(List::stream)
            .flatMap(path -> checker.check(path).stream())
            .map(Problem::message);
    return Stream.concat(
            new Git(project)
                .conflicted().stream()
                    .filter(file -> mustBeMerged.test(file.path()))
                    .map(Git.Unmerged::message),
            found)
        .distinct()
        .toList();
  }

  private static List<String> withSuffix(List<String> files, String suffix) {
    return files.stream().filter(path -> Kind.Asset.hasSuffix(path, suffix)).toList();
  }

  /** Checks a saved file of any kind. */
  public List<Problem> check(String path) {
    try {
      return SceneFile.isNamedBy(path)
          ? check(project.readScene(path))
          : path.equals(ProjectSettings.FILE_NAME)
              ? plain(checkSettings())
              : path.endsWith(ScriptInfo.SUFFIX)
                  ? plain(scripts.apply(path).problems().stream())
                  : plain(checkMedia(path));
    } catch (BadInput broken) {
      return plain(Stream.of(broken.report()));
    }
  }

  /** Checks a scene or prefab, which need not be saved. */
  public List<Problem> check(SceneFile file) {
    try {
      fromLoader.clear();
      Tree tree = loader.expand(file);
      List<Problem> problems = new ArrayList<>();
      for (Message message : fromLoader) {
        int slot =
            message.file().equals(file.name()) ? tree.slotOf(message.nodeId()) : NodeTable.NONE;
        problems.add(
            new Problem(
                message, slot == NodeTable.NONE ? null : tree.data(slot).own().text(Keys.PREFAB)));
      }
      Map<String, Integer> lines =
          file.entries().stream()
              .collect(Collectors.toMap(SceneFile.Entry::id, SceneFile.Entry::line));
      NodeChecks checks =
          new NodeChecks(
              project, tree, file.name().endsWith(SceneFile.PREFAB_SUFFIX), scripts, pluginChecks);
      tree.subtree(tree.root())
          .mapToObj(tree::data)
          .forEach(node ->
              checks.check(
                  node,
                  (message, missing) ->
                      problems.add(
                          new Problem(
                              message
                                  .at(file.name(), lines.getOrDefault(Ids.head(node.id()), 0))
                                  .on(node.id(), node.name()),
                              missing))));
      return problems;
    } catch (BadInput broken) {
      return plain(Stream.of(broken.report()));
    }
  }

  /** Checks a script's unsaved text. None of it is run. */
  public static List<Problem> checkScript(String path, String source) {
    return plain(ScriptInfo.lint(path, source).stream());
  }

  private Stream<Message> checkMedia(String path) {
    Class<?> type = project.assets().typeOf(path);
    return type == null ? Stream.empty() : project.assets().problems(type, path).stream();
  }

  private Stream<Message> checkSettings() {
    ProjectSettings settings = project.settings();
    return Stream.concat(
            Stream.ofNullable(NodeChecks.missing(project, settings.entryScene()))
                .map(why -> "the entry scene " + why),
            settings.noCollide().stream()
                .flatMap(List::stream)
                .filter(layer -> !settings.hasLayer(layer))
                .map(layer ->
                    "noCollide: "
                        + BadInput.unknown("layer", layer, settings.layers()).getMessage()))
        .map(fault -> Message.error(fault).at(ProjectSettings.FILE_NAME, 0));
  }

  private static List<Problem> plain(Stream<Message> messages) {
    return messages.map(message -> new Problem(message, null)).toList();
  }
}
