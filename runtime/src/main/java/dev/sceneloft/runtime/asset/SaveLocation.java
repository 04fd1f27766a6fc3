package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.FileLocks;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.FileMoves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.UUID;

/**
 * Finds the file of a project's saved values. It goes by the project's id, and not by its place.
 */
final class SaveLocation {
  private SaveLocation() {}

  static Path of(Path dataFolder, Project project) {
    String stated = project.settings().id();
    if (project.isExported()) {
      // A local id differs from one developer to the next, so it cannot stand for a game.
      return UserData.ofGame(dataFolder, requireNonNullElse(stated, project.name()))
          .resolve("saves.json");
    }
    Path file = named(dataFolder, "id " + (stated != null ? stated : localId(project)));
    if (stated == null) {
      takeOver(named(dataFolder, project.root().toString()), file);
    }
    return file;
  }

  private static Path named(Path dataFolder, String key) {
    return dataFolder.resolve("saves").resolve(digest(key) + ".json");
  }

  /**
   * The id of a project that states none. It is kept out of git, because two people who each added
   * one to {@code project.json} by playing would conflict.
   */
  private static String localId(Project project) {
    if (Files.exists(project.locate(LocalFolder.ID))) {
      return project.readText(LocalFolder.ID).strip();
    }
    // Not random, so that it is the same for two games that start at once, and after "git clean".
    String id = digest(project.root() + " " + creationTime(project.root()));
    try {
      AtomicFile.writeText(LocalFolder.prepare(project, LocalFolder.ID), LocalFolder.ID, id + "\n");
    } catch (BadInput _) {
      // A read-only project works it out each time.
    }
    return id;
  }

  private static FileTime creationTime(Path folder) {
    try {
      return Files.readAttributes(folder, BasicFileAttributes.class).creationTime();
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), "cannot be read", e);
    }
  }

  /** Release 0.1.0 went by the path. Its file is moved, so that no later project there reads it. */
  private static void takeOver(Path released, Path file) {
    if (Files.exists(released)) {
      whileLocked(
          file,
          () -> {
            if (Files.exists(released) && !Files.exists(file)) {
              FileMoves.move(released, file);
            }
          });
    }
  }

  /** Work on a file of saved values. */
  @FunctionalInterface
  interface Work {
    void run() throws IOException;
  }

  /** Keeps every other running copy of the game from changing the file meanwhile. */
  static void whileLocked(Path file, Work work) {
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      try (var _ = FileLocks.acquire(file.resolveSibling(file.getFileName() + ".lock"))) {
        work.run();
      }
    } catch (IOException e) {
      throw BadInput.of(file.toString(), "cannot be saved", e);
    }
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
