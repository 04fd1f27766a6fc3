package dev.sceneloft.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoticesTest {
  @TempDir private Path folder;

  private Path jar(String name, String... entries) throws IOException {
    Path jar = folder.resolve(name);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write(("text of " + entry).getBytes(UTF_8));
      }
    }
    return jar;
  }

  /** The last is listed, but counts on a licence in its jar. */
  @ParameterizedTest
  @ValueSource(strings = {"stranger-1.0.jar", "lwjgl-opus-natives-linux.jar", "slf4j-api-9.jar"})
  void aShippedJarWithoutANoticeFailsTheBuild(String name) throws IOException {
    jar("joml.jar");
    jar(name);
    Path notices = folder.resolve("NOTICES.txt");
    assertThatThrownBy(() -> Notices.main(new String[] {notices.toString(), folder.toString()}))
        .hasMessageContainingAll(name, "no licence notice", "libraries.txt");
    assertThat(notices).doesNotExist();
  }

  @Test
  void nativeLibrariesAreNamedAndWhatDoesNotShipIsNot() throws IOException {
    assertThat(
            Notices.of(
                List.of(
                    jar("lwjgl-openal-3.4.3-natives-macos-arm64.jar"),
                    jar("Libbulletjme-Windows64-SpRelease.jar"),
                    jar("sceneloft-player.jar"))))
        .contains("OpenAL Soft", "GNU LIBRARY GENERAL PUBLIC LICENSE", "Erwin Coumans")
        .containsOnlyOnce("\nBSD-3-Clause\n")
        .doesNotContain("Assimp", "GLFW");
  }

  @Test
  void theJarsOwnTextsComeOnceAndInAFixedOrder() throws IOException {
    List<Path> jars =
        List.of(
            jar("jackson-core.jar", "META-INF/LICENSE", "META-INF/NOTICE", "a/License.class"),
            jar("jackson-databind.jar", "META-INF/LICENSE"));
    assertThat(Notices.of(jars))
        .containsOnlyOnce("text of META-INF/LICENSE")
        .contains(
            "text of META-INF/NOTICE", "In: jackson-core.jar, jackson-databind.jar\nLicence: below")
        .doesNotContain("License.class", "jackson-annotations", folder.toString())
        .isEqualTo(Notices.of(jars.reversed()));
  }

  @Test
  void everyEntryNamesItsJarsAndLicencesThatHaveATextHere() throws IOException {
    for (Library library : Library.listedIn(Notices.resource("libraries.txt"))) {
      assertThat(library.jars()).as(library.text()).isNotEmpty();
      for (String licence : library.licences()) {
        assertThat(Notices.resource("licences/" + licence + ".txt")).isNotBlank();
      }
    }
  }
}
