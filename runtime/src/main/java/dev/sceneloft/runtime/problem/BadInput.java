package dev.sceneloft.runtime.problem;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.stream.Collectors;

/** A file or an edit that cannot be used. The message is written for the user. */
public class BadInput extends RuntimeException {
  private static final int MAX_CHOICES = 60;

  private final Message report;

  public BadInput(Message report) {
    super(report.describe());
    this.report = report;
  }

  public BadInput(String cause) {
    this(Message.error(cause));
  }

  public BadInput(String file, int line, String cause) {
    this(Message.error(cause).at(file, line));
  }

  /** Names a failed file operation in plain words, such as "cannot be read". */
  public static BadInput of(String file, String failure, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "no such file";
          case AccessDeniedException _ -> "permission denied";
          case CharacterCodingException _ -> "it is not UTF-8 text";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> String.valueOf(cause.getMessage());
        };
    return new BadInput(file, 0, failure + ": " + reason);
  }

  /** A name that is not among the valid ones, which the message lists. */
  public static BadInput unknown(String what, String name, Collection<String> choices) {
    String shown =
        choices.stream().limit(MAX_CHOICES).collect(Collectors.joining(", "))
            + (choices.size() > MAX_CHOICES ? ", ..." : "");
    return new BadInput(
        "unknown "
            + what
            + " \""
            + name
            + "\"; "
            + (choices.isEmpty() ? "there are none" : "the choices are: " + shown));
  }

  public Message report() {
    return report;
  }
}
