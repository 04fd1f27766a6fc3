package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** The folder in a project for what belongs to one machine. It keeps itself out of git. */
public final class LocalFolder {
  public static final String NAME = ".sceneloft";
  public static final String TRASH = NAME + "/trash";
  static final String CACHE = NAME + "/cache";
  static final String ID = NAME + "/id";
  public static final String LOG = NAME + "/errors.log";
  public static final String JOURNALS = NAME + "/recovery";

  private LocalFolder() {}

  /** Where a path inside the folder lies, once the folder is there. */
  public static Path prepare(Project project, String path) {
    Path ignore = project.locate(NAME + "/.gitignore");
    if (!Files.exists(ignore)) {
      AtomicFile.writeText(ignore, NAME, "*\n");
    }
    return project.locate(path);
  }

  /** A place in the trash, which nothing has yet, for a project path. */
  public static String inTrash(String path) {
    return TRASH + "/" + LocalDate.now(ZoneId.systemDefault()) + "-" + Ids.random() + "/" + path;
  }

  /**
   * Adds an unexpected failure, with its stack trace, to the log. False if that cannot be written.
   */
  public static boolean log(Project project, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    try {
      Files.writeString(
          prepare(project, LOG),
          Instant.now() + " " + trace,
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
      return true;
    } catch (IOException | BadInput _) {
      return false;
    }
  }
}
