package dev.sceneloft.runtime.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs git in a folder, as from a terminal. What it prints goes to {@code git.log} beside that. */
public record TestGit(Path folder) {
  /** Returns git's exit status. */
  public int run(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("git"));
    for (String setting :
        List.of("user.name=Test", "user.email=test@example.com", "commit.gpgsign=false")) {
      command.addAll(List.of("-c", setting));
    }
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolveSibling("git.log").toFile())
        .start()
        .waitFor();
  }
}
