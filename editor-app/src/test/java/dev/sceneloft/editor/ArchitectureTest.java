package dev.sceneloft.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(location ->
              !location.contains("test-classes")
                  && !location.contains("/testing/")
                  && !location.contains("/shaded/"))
          .importPackages("dev.sceneloft");

  @ParameterizedTest
  @CsvSource({
    "..luaj.., ..runtime.script ..runtime.lua.. ..runtime.physics ..runtime.animation ..runtime.particles ..runtime.audio ..runtime.ui ..runtime.net",
    "org.lwjgl.opengl.., ..runtime.render ..runtime.particles",
    "org.lwjgl.assimp.., ..runtime.importer",
    "org.lwjgl.stb.., ..runtime.decode ..runtime.audio ..workspace.geometry",
    "org.lwjgl.openal.., ..runtime.audio",
    "tools.jackson.., ..runtime.format ..runtime.importer",
    "com.jme3.., ..runtime.physics.bullet",
    "io.netty.., ..runtime.link",
    "org.bouncycastle.., ..workspace.share",
    "org.eclipse.jgit.., ..workspace.export",
    "org.lwjgl.glfw.., ..runtime.render ..player",
    "org.lwjgl.sdl.., ..editor.platform",
    "picocli.., ..editor.cli ..player",
    "javafx.., dev.sceneloft.editor.. dev.sceneloft.icons",
  })
  void onlyItsOwnPackagesSeeALibrary(String library, String allowed) {
    noClasses()
        .that()
        .resideOutsideOfPackages(allowed.split(" ", -1))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(ALL);
  }

  @Test
  void everyMoveWaitsOutAVirusScanner() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..runtime.system", "..benchmarks")
        .should()
        .callMethod(Files.class, "move", Path.class, Path.class, CopyOption[].class)
        .check(ALL);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.sceneloft.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void thereAreNoStaticVariables() {
    fields().that().areStatic().should().beFinal().check(ALL);
  }

  @Test
  void onlyPlayAndThePlayerMakeGames() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..runtime.game", "..runtime.component", "..workspace.play", "..player")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..runtime.game")
        .check(ALL);
  }
}
