package dev.sceneloft.workspace.recovery;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.rewrite.PathMove;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A note beside the journals that a file or folder is being moved. They name the old paths for a
 * moment longer, so work that is recovered from that moment must follow the move.
 */
final class MoveNote {
  private static final String NAME = "move";

  private MoveNote() {}

  static void write(Path folder, PathMove move) {
    AtomicFile.writeText(
        folder.resolve(NAME),
        NAME,
        move.paths().entrySet().stream()
            .map(each -> each.getKey() + "\0" + each.getValue())
            .collect(Collectors.joining("\0")));
  }

  static void delete(Path folder) throws IOException {
    Files.deleteIfExists(folder.resolve(NAME));
  }

  /** The work of a journal folder, after any move that was noted there and has been made. */
  static List<Unsaved> apply(Project project, Path folder, List<Unsaved> work) {
    try {
      String[] paths = Files.readString(folder.resolve(NAME)).split("\0", -1);
      if (paths.length % 2 != 0
          || Files.exists(project.locate(paths[0]))
          || !Files.exists(project.locate(paths[1]))) {
        return work;
      }
      // They are made all together or not at all, so the first speaks for the rest.
      Map<String, String> moves = new LinkedHashMap<>();
      for (int i = 0; i < paths.length; i += 2) {
        moves.put(paths[i], paths[i + 1]);
      }
      PathMove move = new PathMove(project.registry(), moves);
      return work.stream().map(each -> moved(each, move, project)).toList();
    } catch (IOException | BadInput _) {
      // There is no note, as is usual.
      return work;
    }
  }

  private static Unsaved moved(Unsaved work, PathMove move, Project project) {
    return switch (work) {
      case Unsaved.Script(String path, String base, String text) ->
          new Unsaved.Script(
              move.follow(path), move.script(project, base), move.script(project, text));
      case Unsaved.Scene(
              String path,
              Tree base,
              Tree tree,
              List<Unsaved.OuterInstance> inPlaceOf) ->
          new Unsaved.Scene(
              path == null ? null : move.follow(path),
              moved(base, move),
              moved(tree, move),
              inPlaceOf.stream()
                  .map(outer ->
                      outer.path() == null
                          ? outer
                          : new Unsaved.OuterInstance(move.follow(outer.path()), outer.id()))
                  .toList());
    };
  }

  private static Tree moved(Tree tree, PathMove move) {
    return Collapse.unexpanded(move.applyTo(Collapse.toFile(tree, NAME)));
  }
}
