package dev.sceneloft.editor.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class LauncherTest extends OnBareSystem {
  @Test
  void aLockHoldsWithoutFlock() throws Exception {
    String commands =
        """
        other() { (exec 9>"$HOME/lock"; if lock -n 9; then echo free; else echo held; fi); }
        exec 8>"$HOME/lock"
        lock 8
        other
        exec 8>&-
        other\
        """;
    assertThat(run(launcher("darwin24", commands))).isEqualTo(new Launch(0, "held\nfree\n", ""));
  }

  @Test
  void withNoMavenTheWrapperBuildsOnce() throws Exception {
    program(home.resolve("unzip"), "");
    program(checkout.resolve("mvnw"), "echo \"$*\" >>builds");
    Files.createDirectories(checkout.resolve("module/src/main"));
    Files.createFile(checkout.resolve("module/pom.xml"));
    Files.createFile(checkout.resolve("pom.xml"));
    assertThat(run(launcher("darwin24", "build_if_stale & build_if_stale; wait $!")))
        .isEqualTo(new Launch(0, "", "sceneloft: building...\n"));
    assertThat(Files.readAllLines(checkout.resolve("builds")))
        .singleElement()
        .asString()
        .endsWith("-DskipTests package");
  }

  @Test
  void theStartUpCacheIsMadeWithoutFlockForEachJdk() throws Exception {
    Path target = Files.createDirectories(checkout.resolve("editor-app/target"));
    for (String name : List.of("class-path.txt", "module-path.txt", "built")) {
      Files.setLastModifiedTime(Files.createFile(target.resolve(name)), FileTime.fromMillis(0));
    }
    program(
        jdk("opt/jdk", "25").resolve("bin/java"),
        """
        case $* in
          *AOTMode=create*) last=${!#}; echo made >"${last#*=}" ;;
          *AOTMode=record*) echo recording ;;
          *AOTCache=*) echo cached ;;
        esac\
        """);
    // The job that makes the cache inherits descriptor 3, so the output only ends when it does.
    Path editor = launcher("darwin24", "need_jdk; (launch editor Main) 3>&1 | cat");
    assertThat(run(editor)).isEqualTo(new Launch(0, "recording\n", ""));
    assertThat(run(editor)).isEqualTo(new Launch(0, "cached\n", ""));
    jdk("opt/jdk", "26");
    assertThat(run(editor)).isEqualTo(new Launch(0, "recording\n", ""));
  }

  @Test
  void whatWindowsReadsInACodePageIsAscii() throws IOException {
    try (Stream<Path> launchers = Files.list(Path.of("../bin"));
        Stream<Path> kit = Files.walk(Path.of("../player/src/main/kit"))) {
      assertThat(
              Stream.concat(launchers, kit)
                  .filter(file -> file.toString().matches(".*\\.(cmd|ps1|options)")))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content(ISO_8859_1).isASCII());
    }
  }
}
