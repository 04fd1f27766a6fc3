package dev.sceneloft.editor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  private static final String[] FEATURES =
      Stream.of("physics", "animation", "particles", "audio", "ui", "geometry", "scatter", "net")
          .map(feature -> "dev.sceneloft.*." + feature + "..")
          .toArray(String[]::new);

  /** The lists of plugins, and code that is no part of the product. */
  private static final String[] ABOVE_FEATURES = {
    "..runtime.game", "..workspace.builtin", "..editor.builtin", "..benchmarks"
  };

  /** The journal reads the geometry files of 0.1.0, and Play and the player host games. */
  private static final Map<String, String> DIRECT_USES =
      Map.of(
          "dev.sceneloft.workspace.recovery", "dev.sceneloft.runtime.geometry",
          "dev.sceneloft.workspace.play", "dev.sceneloft.runtime.net",
          "dev.sceneloft.player", "dev.sceneloft.runtime.net");

  @Test
  void theCoreKnowsNoFeature() {
    List<Dependency> uses =
        ALL
            .that(resideOutsideOfPackages(FEATURES).and(resideOutsideOfPackages(ABOVE_FEATURES)))
            .stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> resideInAnyPackage(FEATURES).test(use.getTargetClass()))
            .toList();
    assertThat(uses)
        .isNotEmpty()
        .allMatch(use ->
            use.getTargetClass()
                .getPackageName()
                .equals(DIRECT_USES.get(use.getOriginClass().getPackageName())));
  }

  @Test
  void theLuaVmKnowsNothingOfScenes() {
    noClasses()
        .that()
        .resideInAPackage("..runtime.lua..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("dev.sceneloft..")
                .and(resideOutsideOfPackages("..runtime.lua..", "..runtime.problem", "..luaj..")))
        .check(ALL);
  }

  @Test
  void onlyPhysicsSeesItsBulletPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..runtime.physics..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..physics.bullet")
        .check(ALL);
  }

  @ParameterizedTest
  @CsvSource({
    "..luaj.., ..runtime.script ..runtime.lua.. ..runtime.physics ..runtime.animation ..runtime.particles ..runtime.audio ..runtime.ui ..runtime.net",
    "org.lwjgl.opengl.., ..runtime.render ..runtime.particles",
    "org.lwjgl.assimp.., ..runtime.importer",
    "org.lwjgl.stb.., ..runtime.decode ..runtime.audio ..workspace.geometry",
    "org.lwjgl.openal.., ..runtime.audio",
    "tools.jackson.., ..runtime.format ..runtime.importer",
    "com.jme3.., ..runtime.physics.bullet",
    "org.apache.commons.geometry.., ..workspace.geometry.csg",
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
