package dev.sceneloft.workspace.settings;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.Os;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Opens a file in another program. A file's name is only ever a name, whatever it holds. */
public final class ExternalEditor {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  private ExternalEditor() {}

  /** The system's own text editor, as a command line. */
  public static String systemDefault() {
    return switch (Os.CURRENT) {
          case WINDOWS -> "notepad";
          case MACOS -> "open -t";
          case LINUX -> "xdg-open";
        }
        + " {file}";
  }

  /**
   * Starts a command line in which {@code {file}} and {@code {line}} stand for the place to show.
   */
  public static Process open(String commandLine, Path file, int line) {
    String typed = commandLine.isBlank() ? systemDefault() : commandLine;
    List<String> words =
        WORD.matcher(typed.contains("{file}") ? typed : typed + " {file}")
            .results()
            .map(word ->
                requireNonNullElse(word.group(1), word.group(2))
                    .replace("{line}", Integer.toString(line))
                    .replace("{file}", file.toString()))
            .toList();
    try {
      return (Os.CURRENT == Os.WINDOWS
              ? WindowsCommand.of(words, System::getenv)
              : new ProcessBuilder(words))
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException _) {
      throw new BadInput(
          "\""
              + words.getFirst()
              + "\" cannot be started; choose your editor in Edit > External Editor");
    }
  }
}
