package dev.sceneloft.workspace.install;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFiles;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Copies a sample to a folder. A copy that fails is removed, and one that was killed goes on. */
record SampleCopy(Project sample, Path folder) {
  /** Whether the folder holds nothing but hidden files, and what a copy that was killed left. */
  boolean hasRoom() throws IOException {
    Deque<Path> pending = new ArrayDeque<>(Files.exists(folder) ? visibleIn(folder) : List.of());
    while (!pending.isEmpty()) {
      Path entry = pending.pop();
      Path original = sample.root().resolve(folder.relativize(entry).toString());
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && Files.isDirectory(original)) {
        pending.addAll(visibleIn(entry));
      } else if (entry.endsWith(ProjectSettings.FILE_NAME)
          || !Files.isRegularFile(entry)
          || !Files.isRegularFile(original)
          || Files.mismatch(entry, original) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Files that are there already are left as they are. */
  void write() {
    TempFiles.sweep(folder);
    Deque<Path> made = new ArrayDeque<>();
    try {
      for (String file : sample.files("")) {
        if (!file.equals(ProjectSettings.FILE_NAME)) {
          add(file, sample.readBytes(file), made);
        }
      }
      // It goes last, because it makes the folder a project.
      add(ProjectSettings.FILE_NAME, sample.settings().withNewId().bytes(), made);
    } catch (BadInput failure) {
      made.forEach(SampleCopy::removeQuietly);
      throw failure;
    }
  }

  /** Notes the file and its new folders in {@code made}, in the order to remove them in. */
  private void add(String file, byte[] content, Deque<Path> made) {
    Path target = folder.resolve(file).toAbsolutePath();
    List<Path> missing = new ArrayList<>();
    for (Path path = target;
        path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
        path = path.getParent()) {
      missing.add(path);
    }
    if (!missing.isEmpty()) {
      missing.reversed().forEach(made::push);
      AtomicFile.write(target, folder.resolve(file).toString(), out -> out.write(content));
    }
  }

  private static void removeQuietly(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException _) {
      // The next copy takes it up.
    }
  }

  private static List<Path> visibleIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith(".")).toList();
    }
  }
}
