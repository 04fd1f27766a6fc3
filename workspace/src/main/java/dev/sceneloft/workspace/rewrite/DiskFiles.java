package dev.sceneloft.workspace.rewrite;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileNames;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFolder;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.system.FileMoves;
import dev.sceneloft.workspace.task.Progress;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Moving and copying a project's files. Nothing here ever replaces one. */
public final class DiskFiles {
  private static final Pattern UNSAFE = Pattern.compile("\\..*|.*[ .]|.*[<>:\"|?*\\p{Cntrl}].*");

  private DiskFiles() {}

  /** Refuses a path that would be hidden from Assets, or that some system could not hold. */
  public static String checkedPath(String typed) {
    String path = Project.normalize(typed);
    if (Arrays.stream(path.split("/", -1)).anyMatch(FileNames::isDevice)) {
      throw new BadInput(
          "\"" + typed + "\" cannot be a name on Windows, which keeps it for a device");
    }
    if (path.isEmpty() || Arrays.stream(path.split("/", -1)).anyMatch(UNSAFE.asMatchPredicate())) {
      throw new BadInput(
          "\""
              + typed
              + "\" cannot be a name on every system: it must not be empty, start or end with a dot, or hold < > : \" | ? *");
    }
    return path;
  }

  /** Refuses a path that is taken, in any letter case, by anything but {@code except}. */
  public static void checkFree(Project project, String path, String except) {
    checkFree(takenIn(project), path, except);
  }

  private static void checkFree(Map<String, List<String>> taken, String path, String except) {
    for (String other : taken.getOrDefault(path, List.of())) {
      if (!other.equals(except)) {
        throw new BadInput(other, 0, "it is there already, and was left as it is");
      }
    }
  }

  /** The files and folders, by their paths in any letter case. */
  private static Map<String, List<String>> takenIn(Project project) {
    Map<String, List<String>> taken = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Stream.concat(project.files("").stream(), project.folders().stream())
        .forEach(path -> taken.computeIfAbsent(path, _ -> new ArrayList<>()).add(path));
    return taken;
  }

  static void checkMoves(Project project, Map<String, String> moves) {
    Map<String, List<String>> taken = takenIn(project);
    Set<String> targets = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    moves.forEach((from, to) -> {
      if (Ids.isWithin(to, from)) {
        throw new BadInput(from, 0, "a folder cannot be moved into itself");
      }
      checkFree(taken, to, from);
      if (!targets.add(to)) {
        throw new BadInput(to, 0, "two of the files would have this path, so none was moved");
      }
    });
  }

  public static void makeFolder(Project project, String path) {
    checkFree(project, path, "");
    try {
      Files.createDirectories(project.locate(path));
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be made", e);
    }
  }

  /**
   * Copies a file, or a folder with all in it but links and hidden files, to a project path. It
   * appears whole or not at all.
   */
  public static void copyIn(Project project, Path source, String path, Progress progress) {
    try (Stream<Path> walk = Files.walk(source.toRealPath());
        TempFolder draft = TempFolder.in(LocalFolder.prepare(project, LocalFolder.NAME))) {
      Path top = source.toRealPath();
      Path copy = draft.resolve("copy");
      List<Path> files =
          walk.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)).toList();
      for (int i = 0; i < files.size(); i++) {
        progress.report(i, files.size());
        Path file = files.get(i);
        String inner = top.relativize(file).toString().replace(File.separatorChar, '/');
        if (!inner.startsWith(".") && !inner.contains("/.")) {
          AtomicFile.write(
              copy.resolve(inner), Ids.join(path, inner), out -> Files.copy(file, out));
        }
      }
      if (Files.exists(copy)) {
        Path target = project.locate(path);
        Files.createDirectories(requireNonNull(target.getParent()));
        FileMoves.move(copy, target);
      }
    } catch (IOException e) {
      throw BadInput.of(source.toString(), "cannot be copied", e);
    }
  }
}
