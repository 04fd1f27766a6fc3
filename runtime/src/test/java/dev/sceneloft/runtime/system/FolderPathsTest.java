package dev.sceneloft.runtime.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import com.google.common.jimfs.PathNormalization;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On file systems with each system's rules for case and accents. */
class FolderPathsTest {
  private static final String COMPOSED = "caf\u00e9/d\u00e9j\u00e0.lua";

  private static FileSystem diskOf(Os os) {
    return Jimfs.newFileSystem(
        switch (os) {
          case LINUX -> Configuration.unix();
          case WINDOWS -> Configuration.windows();
          // APFS keeps a name as it was given, and finds it in any case and either form.
          case MACOS ->
              Configuration.unix().toBuilder()
                  .setNameCanonicalNormalization(
                      PathNormalization.NFD, PathNormalization.CASE_FOLD_ASCII)
                  .build();
        });
  }

  private static Path rootWith(FileSystem disk, String... files) throws IOException {
    Path root = disk.getPath("").toAbsolutePath();
    for (String file : files) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.writeString(root.resolve(file), "saved");
    }
    return root;
  }

  @ParameterizedTest
  @EnumSource(Os.class)
  void aComposedPathFindsAFileHoweverItsAccentsAreStored(Os os) throws IOException {
    for (String stored :
        List.of(COMPOSED, "cafe\u0301/de\u0301ja\u0300.lua", "caf\u00e9/de\u0301j\u00e0.lua")) {
      try (FileSystem disk = diskOf(os)) {
        Path root = rootWith(disk, stored);
        Path file = FolderPaths.locate(root, COMPOSED);
        assertThat(file).hasContent("saved");
        assertThat(FolderPaths.hasSameCase(root, file)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LINUX", "WINDOWS"})
  void twoSpellingsOfOneNameAreAmbiguous(Os os) throws IOException {
    try (FileSystem disk = diskOf(os)) {
      Path root = rootWith(disk, "\u00e9.lua", "e\u0301.lua");
      assertThatThrownBy(() -> FolderPaths.locate(root, "\u00e9.lua"))
          .hasMessageContaining("rename one");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MACOS", "WINDOWS"})
  void aWrongLetterCaseIsNoticedWhereTheSystemOverlooksIt(Os os) throws IOException {
    try (FileSystem disk = diskOf(os)) {
      Path root = rootWith(disk, "Scripts/door.lua");
      assertThat(FolderPaths.hasSameCase(root, FolderPaths.locate(root, "scripts/door.lua")))
          .isFalse();
      assertThat(FolderPaths.hasSameCase(root, FolderPaths.locate(root, "Scripts/door.lua")))
          .isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(Os.class)
  void aLinkMayLeadInsideTheFolderAndNotOutOfIt(Os os) throws IOException {
    try (FileSystem disk = diskOf(os)) {
      Path root = rootWith(disk, "art/a.png");
      Files.createSymbolicLink(root.resolve("in"), root.resolve("art"));
      Files.createSymbolicLink(
          root.resolve("out"), Files.createDirectories(root.resolveSibling("other")));
      assertThat(FolderPaths.locate(root, "in/a.png")).hasContent("saved");
      assertThat(FolderPaths.locate(root, "out/new/b.png")).isNull();
    }
  }
}
