package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives layers new names wherever a project uses them. */
final class LayerRenames {
  private final Project project;
  private final Map<String, String> names;

  /** {@code names} maps old names to new ones. */
  LayerRenames(Project project, Map<String, String> names) {
    this.project = project;
    this.names = names;
  }

  /** Every file is read before any is written, so that a broken one stops the whole change. */
  List<SceneFile> changedFiles() {
    if (names.isEmpty()) {
      return List.of();
    }
    List<SceneFile> changed = new ArrayList<>();
    for (String path :
        Stream.concat(
                project.files(SceneFile.SCENE_SUFFIX).stream(),
                project.files(SceneFile.PREFAB_SUFFIX).stream())
            .toList()) {
      SceneFile file = project.readScene(path);
      List<SceneFile.Entry> entries =
          file.entries().stream()
              .map(entry ->
                  new SceneFile.Entry(
                      entry.id(), entry.parent(), rename(entry.fields()), entry.line()))
              .toList();
      if (!entries.equals(file.entries())) {
        changed.add(new SceneFile(path, file.header(), entries));
      }
    }
    return changed;
  }

  /**
   * A string in a script may mean anything, so those that spell an old name are only pointed out.
   */
  List<Message> mentionsInScripts() {
    List<Message> mentions = new ArrayList<>();
    for (String path : names.isEmpty() ? List.<String>of() : project.files(ScriptInfo.SUFFIX)) {
      List<String> lines = project.readText(path).lines().toList();
      names.forEach((old, name) ->
          IntStream.range(0, lines.size())
              .filter(i ->
                  lines.get(i).contains('"' + old + '"') || lines.get(i).contains("'" + old + "'"))
              .forEach(i ->
                  mentions.add(
                      Message.warning(
                              "if this \"" + old + "\" is the layer, it is now \"" + name + "\"")
                          .at(path, i + 1))));
    }
    return mentions;
  }

  private Fields rename(Fields node) {
    return node.map((key, value) ->
        switch (key) {
          case Keys.LAYER ->
              value instanceof Value.Text(String old)
                  ? Value.of(names.getOrDefault(old, old))
                  : value;
          case Keys.OVERRIDES -> node.fields(key).map((_, override) -> rename((Fields) override));
          default -> value;
        });
  }
}
