package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.ScriptInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks every scene, prefab and script of a project. */
public final class Checker {
  private final Project project;
  private final Set<Message> problems = new LinkedHashSet<>();
  private final Map<String, ScriptInfo> scripts = new HashMap<>();
  private final SceneLoader loader;

  private Checker(Project project) {
    this.project = project;
    loader = new SceneLoader(project, problems::add);
  }

  /** The project's errors and warnings, each once. */
  public static List<Message> check(Project project) {
    Checker checker = new Checker(project);
    checker.checkSettings();
    project
        .files(ScriptInfo.SUFFIX)
        .forEach(path -> checker.problems.addAll(checker.script(path).problems()));
    Stream.of(SceneFile.PREFAB_SUFFIX, SceneFile.SCENE_SUFFIX)
        .flatMap(suffix -> project.files(suffix).stream())
        .forEach(checker::checkFile);
    return List.copyOf(checker.problems);
  }

  private void checkSettings() {
    ProjectSettings settings = project.settings();
    List<String> faults = new ArrayList<>();
    String missing = NodeChecks.missing(project, settings.entryScene());
    if (missing != null) {
      faults.add("the entry scene " + missing);
    }
    settings.noCollide().stream()
        .flatMap(List::stream)
        .filter(layer -> !settings.hasLayer(layer))
        .forEach(layer ->
            faults.add(
                "noCollide: " + BadInput.unknown("layer", layer, settings.layers()).getMessage()));
    faults.forEach(fault -> problems.add(Message.error(fault).at(ProjectSettings.FILE_NAME, 0)));
  }

  private void checkFile(String path) {
    try {
      SceneFile file = project.readScene(path);
      Tree tree = loader.expand(file);
      Map<String, Integer> lines =
          file.entries().stream()
              .collect(Collectors.toMap(SceneFile.Entry::id, SceneFile.Entry::line));
      NodeChecks checks =
          new NodeChecks(project, tree, path.endsWith(SceneFile.PREFAB_SUFFIX), this::script);
      tree.subtree(tree.root())
          .mapToObj(tree::data)
          .forEach(node ->
              checks.check(
                  node,
                  problem ->
                      problems.add(
                          problem
                              .at(path, lines.getOrDefault(Ids.head(node.id()), 0))
                              .on(node.id(), node.name()))));
    } catch (BadInput broken) {
      problems.add(broken.report());
    }
  }

  private ScriptInfo script(String path) {
    return scripts.computeIfAbsent(path, _ -> ScriptInfo.inspect(project, path));
  }
}
