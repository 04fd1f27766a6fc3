package dev.sceneloft.workspace.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs the {@code git} program in a project's folder. */
record GitProcess(Project project) {
  /** What it prints, without the line end. */
  String text(String... arguments) {
    return new String(run(arguments), UTF_8).strip();
  }

  /** As {@link #text}, but empty if git fails, as it does for a name that nothing has. */
  String textOrEmpty(String... arguments) {
    try {
      return text(arguments);
    } catch (BadInput _) {
      return "";
    }
  }

  /** Git's folder for this work tree, which need not be in the project. */
  Path folder() {
    return project.root().resolve(text("rev-parse", "--git-dir")).normalize();
  }

  byte[] run(String... arguments) {
    // A project from elsewhere may name programs in its git settings: a monitor, hooks, or a remote
    // that a missing object would be fetched from.
    List<String> command =
        Stream.concat(
                Stream.of("git", "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null"),
                Arrays.stream(arguments))
            .toList();
    try {
      ProcessBuilder builder = new ProcessBuilder(command).directory(project.root().toFile());
      builder.environment().put("GIT_ALLOW_PROTOCOL", "");
      Process git = builder.start();
      git.getOutputStream().close();
      byte[] output = git.getInputStream().readAllBytes();
      String complaint =
          new String(git.getErrorStream().readAllBytes(), UTF_8)
              .strip()
              .lines()
              .findFirst()
              .orElse("it failed");
      if (git.onExit().join().exitValue() != 0) {
        throw new BadInput("git: " + complaint.replaceFirst("^fatal: ", ""));
      }
      return output;
    } catch (IOException e) {
      throw BadInput.of("git", "cannot be started", e);
    }
  }
}
