package dev.sceneloft.workspace.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.Transaction;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.task.Progress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A change to a project's files that is made whole or not at all.
 *
 * @param move files or folders to move on disk, or null
 * @param rewrite what changes in every file
 * @param edits what changes in some
 */
public record ProjectChange(
    String label, @Nullable PathMove move, Rewrite rewrite, List<FileEdit> edits) {
  public ProjectChange(String label, @Nullable PathMove move, Rewrite rewrite) {
    this(label, move, rewrite, List.of());
  }

  /** The project afterwards, and what the user should look at. */
  public record Outcome(Project project, List<Message> doubts) {}

  public ProjectChange inverse() {
    return new ProjectChange(
        label,
        move == null ? null : move.inverse(),
        rewrite.inverse(),
        edits.stream().map(FileEdit::inverse).toList());
  }

  public String follow(String path) {
    return move == null ? path : move.follow(path);
  }

  /** Reads every file first, which can be cancelled, and only then writes. */
  public Outcome perform(Project project, Progress progress) {
    Map<String, byte[]> writes = new LinkedHashMap<>();
    List<Message> doubts = new ArrayList<>();
    Project next = project;
    if (!rewrite.equals(Rewrite.NONE)) {
      ProjectSettings before =
          ProjectSettings.read(
              project.locate(ProjectSettings.FILE_NAME), ProjectSettings.FILE_NAME);
      next = project.with(rewrite.settings(before));
      if (!next.settings().equals(before)) {
        writes.put(ProjectSettings.FILE_NAME, next.settings().bytes());
      }
      Map<String, String> names = rewrite.doubts();
      List<String> files = project.files("");
      for (int i = 0; i < files.size(); i++) {
        progress.report(i, files.size());
        plan(project, files.get(i), names, writes, doubts);
      }
    }
    edits.forEach(edit -> writes.putAll(edit.applyIn(project)));
    commit(project, writes);
    return new Outcome(next, doubts);
  }

  private void plan(
      Project project,
      String path,
      Map<String, String> names,
      Map<String, byte[]> writes,
      List<Message> doubts) {
    try {
      if (SceneFile.isNamedBy(path)) {
        SceneFile file = project.readScene(path);
        SceneFile changed = rewrite.applyTo(file);
        if (!changed.equals(file)) {
          writes.put(follow(path), new SceneWriter(project.registry()).bytes(changed));
        }
        changed
            .entries()
            .forEach(entry ->
                entry
                    .fields()
                    .fields(Keys.SCRIPTS)
                    .forEach((script, _) ->
                        entry
                            .fields()
                            .fields(Keys.SCRIPTS)
                            .fields(script)
                            .fields(Keys.PARAMS)
                            .forEach((_, value) -> {
                              if (value instanceof Value.Text(String text)) {
                                doubt(names, text)
                                    .ifPresent(doubt ->
                                        doubts.add(
                                            doubt
                                                .at(follow(path), 0)
                                                .on(
                                                    entry.id(),
                                                    requireNonNullElse(
                                                        entry.fields().text(Keys.NAME),
                                                        entry.id()))));
                              }
                            })));
      } else if (path.endsWith(ScriptInfo.SUFFIX)) {
        String source = project.readText(path);
        String changed = rewrite.script(project, source);
        if (!changed.equals(source)) {
          writes.put(follow(path), changed.getBytes(UTF_8));
        }
        List<String> lines = changed.lines().toList();
        IntStream.range(0, lines.size())
            .forEach(i ->
                LuaNames.strings(lines.get(i))
                    .flatMap(text -> doubt(names, text).stream())
                    .forEach(doubt -> doubts.add(doubt.at(follow(path), i + 1))));
      }
    } catch (BadInput broken) {
      doubts.add(
          Message.warning(
                  "it was not updated, because it cannot be read: " + broken.report().text())
              .at(follow(path), broken.report().line()));
    }
  }

  private static Optional<Message> doubt(Map<String, String> names, String text) {
    return Optional.ofNullable(names.get(text))
        .map(name ->
            Message.warning(
                "if this \"" + text + "\" means what was renamed, it is now \"" + name + "\""));
  }

  private void commit(Project project, Map<String, byte[]> writes) {
    if (move != null) {
      DiskFiles.checkMoves(project, move.paths());
    }
    Transaction.commit(
        project,
        label,
        move == null
            ? List.of()
            : move.paths().entrySet().stream()
                .map(each -> new Transaction.Move(each.getKey(), each.getValue()))
                .toList(),
        writes);
  }
}
