package dev.sceneloft.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.problem.Message;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Standard output and standard error, in UTF-8 whatever the locale. It remembers any error. */
final class Terminal implements Consumer<Message> {
  static final int FINE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  final PrintWriter out;
  final PrintWriter err;

  private boolean sawError;

  Terminal(OutputStream out, OutputStream err) {
    this.out = new PrintWriter(out, false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
  }

  @Override
  public void accept(Message message) {
    switch (message.level()) {
      case LOG -> out.print(message.text() + "\n");
      case WARNING -> complain("warning: " + message.text() + whereabouts(message));
      case ERROR -> {
        sawError = true;
        complain("error: " + message.describe());
      }
    }
  }

  /** The exit status for what has been reported. */
  int status() {
    return sawError ? FAILED : FINE;
  }

  private void complain(String line) {
    out.flush();
    err.println(line);
  }

  private static String whereabouts(Message message) {
    String parts =
        Stream.of(
                message.place(),
                message.nodeId().isEmpty() ? "" : "node \"" + message.nodeName() + "\"")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return parts.isEmpty() ? "" : " (" + parts + ")";
  }
}
