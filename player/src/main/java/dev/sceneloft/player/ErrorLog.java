package dev.sceneloft.player;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Keeps what went wrong in the last run that had an error. */
final class ErrorLog {
  private static final int MAX_ENTRIES = 1000;

  private final Path file;
  private int entries;

  ErrorLog(Path file) {
    this.file = file;
  }

  /** Runs a game, and notes its errors and any crash. */
  void watch(Terminal terminal, Runnable game) {
    terminal.onError(message -> add(message.describe()));
    try {
      game.run();
    } catch (BadInput refusal) {
      throw refusal;
    } catch (RuntimeException | Error crash) {
      StringWriter trace = new StringWriter();
      crash.printStackTrace(new PrintWriter(trace));
      entries = Math.min(entries, MAX_ENTRIES - 1);
      boolean kept = add(trace.toString());
      terminal.accept(
          Message.error(
              "the game crashed: " + (kept ? crash + "; the details are in " + file : trace)));
    }
  }

  private synchronized boolean add(String text) {
    try {
      if (entries++ == 0) {
        AtomicFile.writeText(
            file,
            file.toString(),
            "%s, %s on %s, Java %s%n"
                .formatted(
                    Instant.now(),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"),
                    Runtime.version()));
      }
      if (entries <= MAX_ENTRIES) {
        Files.writeString(file, text + System.lineSeparator(), StandardOpenOption.APPEND);
      }
      return true;
    } catch (IOException | BadInput _) {
      // The terminal still has it.
      return false;
    }
  }
}
