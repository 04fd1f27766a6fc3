package dev.sceneloft.editor.cli;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The launchers in a checkout of their own, on a system with no JDK, Maven, apt or flock. */
abstract class OnBareSystem {
  private static final String TOOLS =
      "bash cat cksum curl dirname find gzip mkdir mv nice perl readlink rm script shasum tar tr uname";

  final Map<String, String> variables = new HashMap<>();
  Path system;
  Path home;
  Path checkout;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    system = folder.toRealPath();
    home = Files.createDirectories(system.resolve("home/a user"));
    checkout = Files.createDirectory(home.resolve("checkout"));
    Folders.copy(Path.of("../bin"), checkout.resolve("bin"));
    for (String tool : TOOLS.split(" ", -1)) {
      addTool(tool);
    }
    // No test may reach the real host, whatever it forgets to set.
    variables.put("SCENELOFT_JDK_API", "none:");
  }

  private void addTool(String name) throws IOException {
    Path tool =
        Stream.of(("/bin:" + System.getenv("PATH")).split(":", -1))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow(() -> new AssertionError("this test needs " + name));
    program(home.resolve(name), "exec '" + tool + "' \"$@\"");
  }

  static Path program(Path file, String text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, "#!/bin/bash\n" + text + "\n").toFile().setExecutable(true);
    return file;
  }

  Path jdk(String folder, String version) throws IOException {
    Path jdk = system.resolve(folder);
    program(jdk.resolve("bin/javac"), "");
    Files.writeString(jdk.resolve("release"), "OS=\"any\"\nJAVA_VERSION=\"" + version + "\"\n");
    return jdk;
  }

  /** A launcher that runs some commands, as on the system that bash calls {@code type}. */
  Path launcher(String type, String commands) throws IOException {
    return program(
        system.resolve("launcher"),
        """
        set -euo pipefail
        OSTYPE=%s root='%s'
        source "$root/bin/setup.sh"
        system_root='%s'
        %s\
        """
            .formatted(type, checkout, system, commands));
  }

  Launch run(Object... command) throws IOException, InterruptedException {
    return Launch.of(home, variables, command);
  }
}
