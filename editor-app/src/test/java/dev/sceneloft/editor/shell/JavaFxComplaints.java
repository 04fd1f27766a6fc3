package dev.sceneloft.editor.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;

/** Hears what JavaFX logs or prints while it is open, such as a style that it cannot apply. */
final class JavaFxComplaints implements AutoCloseable {
  private final Logger logger = Logger.getLogger("javafx");
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final PrintStream standardError = System.err;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  private final Handler handler =
      new Handler() {
        @Override
        public void publish(LogRecord record) {
          // VirtualFlow's "index exceeds maxCellCount" is only INFO.
          if (record.getLevel().intValue() >= Level.INFO.intValue()) {
            logged.add(new SimpleFormatter().format(record));
          }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  JavaFxComplaints() {
    logger.addHandler(handler);
    System.setErr(
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int next) {
                standardError.write(next);
                printed.write(next);
              }
            },
            true,
            UTF_8));
  }

  /** Each record, and each line of a stack trace through JavaFX. */
  List<String> all() {
    return Stream.concat(
            logged.stream(),
            printed.toString(UTF_8).lines().filter(line -> line.matches("\\s+at .*javafx.*")))
        .toList();
  }

  @Override
  public void close() {
    logger.removeHandler(handler);
    System.setErr(standardError);
  }
}
