package dev.sceneloft.workspace.settings;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.schema.Kind;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts a program as a prompt on Windows would find it. Java finds only {@code .exe} files, and
 * many editors, as {@code code}, are batch files.
 */
final class WindowsCommand {
  private static final String VARIABLE = "SCENELOFT_WORD_";

  private WindowsCommand() {}

  static ProcessBuilder of(List<String> words, Function<String, @Nullable String> environment) {
    String batch =
        find(words.getFirst(), environment)
            .filter(found -> Kind.Asset.hasSuffix(found, ".cmd .bat"))
            .orElse(null);
    if (batch == null) {
      return new ProcessBuilder(words);
    }
    // cmd would run what follows an & or a % in a name. In a quoted variable, that is only text.
    ProcessBuilder process = new ProcessBuilder();
    StringJoiner line = new StringJoiner(" ", "\"", "\"");
    for (int i = 0; i < words.size(); i++) {
      process.environment().put(VARIABLE + i, i == 0 ? batch : words.get(i));
      line.add(words.get(i).isEmpty() ? "\"\"" : "\"%" + VARIABLE + i + "%\"");
    }
    return process.command(
        requireNonNullElse(environment.apply("ComSpec"), "cmd.exe"),
        "/d",
        "/v:off",
        "/s",
        "/c",
        line.toString());
  }

  /** Never in the working folder, which may be someone else's project. */
  private static Optional<String> find(
      String program, Function<String, @Nullable String> environment) {
    List<String> endings =
        Kind.Asset.hasSuffix(program, ".exe .com .cmd .bat")
            ? List.of("")
            : List.of(".com", ".exe", ".bat", ".cmd");
    return Stream.concat(
            Stream.of(""),
            Arrays.stream(
                requireNonNullElse(environment.apply("PATH"), "").replace("\"", "").split(";", -1)))
        .flatMap(folder ->
            endings.stream()
                .map(ending ->
                    folder.isEmpty()
                        ? new File(program + ending)
                        : new File(folder, program + ending)))
        .filter(file -> file.isAbsolute() && file.isFile())
        .map(File::getPath)
        .findFirst();
  }
}
