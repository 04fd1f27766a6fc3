package dev.sceneloft.workspace.files;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes copies of files and folders in the trash, from where an undoable move brings them out. */
final class Duplicates {
  private static final Pattern NUMBERED = Pattern.compile("(.*[_ -])(\\d{1,9})");

  private Duplicates() {}

  /** The move that puts each copy beside its original, under a free name. */
  static PathMove prepare(Project project, List<String> paths, Progress progress) {
    Set<String> folders = Set.copyOf(project.folders());
    List<String> files = project.files("");
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(folders);
    taken.addAll(files);
    String bin = LocalFolder.inTrash("");
    Map<String, String> moves = new LinkedHashMap<>();
    for (String path : paths) {
      progress.report(moves.size(), paths.size());
      boolean isFolder = folders.contains(path);
      String name = Ids.last(path);
      String stem = isFolder ? name : Project.stem(name);
      String free = nextFree(taken, Ids.join(Ids.owner(path), stem), name.substring(stem.length()));
      taken.add(free);
      String copy = bin + free;
      if (isFolder) {
        makeFolders(project, folders, path, copy);
      }
      for (String file : isFolder ? files : List.of(path)) {
        if (Ids.isWithin(file, path)) {
          progress.report(moves.size(), paths.size());
          copy(project, file, copy + file.substring(path.length()));
        }
      }
      moves.put(copy, free);
    }
    return new PathMove(project.registry(), moves);
  }

  /**
   * A name that ends in a number counts on from it: wall_07 gives wall_08, and wall gives wall_2.
   */
  private static String nextFree(Set<String> taken, String stem, String suffix) {
    Matcher numbered = NUMBERED.matcher(stem);
    String start = numbered.matches() ? numbered.group(1) : stem + "_";
    String digits = numbered.matches() ? numbered.group(2) : "1";
    return IntStream.iterate(Integer.parseInt(digits) + 1, number -> number + 1)
        .mapToObj(Integer::toString)
        .map(next ->
            start + "0".repeat(Math.max(0, digits.length() - next.length())) + next + suffix)
        .filter(path -> !taken.contains(path))
        .findFirst()
        .orElseThrow();
  }

  private static void makeFolders(Project project, Set<String> folders, String path, String copy) {
    try {
      for (String folder : folders) {
        if (Ids.isWithin(folder, path)) {
          Files.createDirectories(
              LocalFolder.prepare(project, copy + folder.substring(path.length())));
        }
      }
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be copied", e);
    }
  }

  /** A scene, prefab or material gets a uid of its own, by which its instances would find it. */
  private static void copy(Project project, String from, String to) {
    SceneFile scene = SceneFile.isNamedBy(from) ? project.readScene(from) : null;
    Path source = project.find(from);
    AtomicFile.write(
        LocalFolder.prepare(project, to),
        from,
        out -> {
          if (scene == null) {
            Files.copy(source, out);
          } else {
            Fields header = scene.header().with(Keys.UID, Value.of(Ids.random()));
            out.write(
                new SceneWriter(project.registry())
                    .bytes(new SceneFile(from, header, scene.entries())));
          }
        });
  }
}
