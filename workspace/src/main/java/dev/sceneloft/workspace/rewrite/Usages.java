package dev.sceneloft.workspace.rewrite;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what refers to files or folders: all that would have to follow if they moved. */
public final class Usages {
  private Usages() {}

  /** {@code open} holds the scenes that are open, to be searched instead of their files. */
  public static List<Message> of(
      Project project, List<String> paths, Map<String, SceneFile> open, Progress progress) {
    PathMove probe =
        PathMove.of(
            project.registry(), paths, path -> Ids.random() + "/" + Ids.random() + Ids.last(path));
    List<Message> found = new ArrayList<>();
    if (!probe.settings(project.settings()).equals(project.settings())) {
      found.add(Message.log("The entry scene").at(ProjectSettings.FILE_NAME, 0));
    }
    ModelFiles.in(project)
        .filter(need -> probe.moves(need.getValue()) && !probe.moves(need.getKey()))
        .forEach(need -> found.add(Message.log("Names " + need.getValue()).at(need.getKey(), 0)));
    List<String> files =
        Stream.concat(project.files("").stream(), open.keySet().stream())
            .distinct()
            .filter(file -> !probe.moves(file))
            .toList();
    for (int i = 0; i < files.size(); i++) {
      progress.report(i, files.size());
      String file = files.get(i);
      try {
        if (open.containsKey(file) || SceneFile.isNamedBy(file)) {
          // An open scene holds its geometry, and only its file says where that is kept.
          (open.containsKey(file) && !isNamedByFile(project, file, probe)
                  ? requireNonNull(open.get(file))
                  : project.readScene(file))
              .entries().stream()
                  .filter(entry -> !probe.applyTo(file, entry).equals(entry))
                  .forEach(entry -> {
                    String name = requireNonNullElse(entry.fields().text(Keys.NAME), entry.id());
                    found.add(Message.log(name).at(file, 0).on(entry.id(), name));
                  });
        } else if (file.endsWith(ScriptInfo.SUFFIX)) {
          String source = project.readText(file);
          List<String> before = source.lines().toList();
          List<String> after = probe.script(project, source).lines().toList();
          IntStream.range(0, before.size())
              .filter(line -> !before.get(line).equals(after.get(line)))
              .forEach(line -> found.add(Message.log(before.get(line).strip()).at(file, line + 1)));
        }
      } catch (BadInput _) {
        // Problems lists the files that cannot be read.
      }
    }
    return found;
  }

  private static boolean isNamedByFile(Project project, String file, PathMove probe) {
    return !FileStamp.of(project, file).equals(FileStamp.MISSING)
        && new EmbeddedData(project.registry())
            .in(project.readScene(file)).values().stream()
                .anyMatch(value ->
                    value instanceof Value.Text(String named)
                        && probe.moves(SceneFile.withoutScheme(named)));
  }
}
