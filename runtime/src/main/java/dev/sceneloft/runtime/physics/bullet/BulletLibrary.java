package dev.sceneloft.runtime.physics.bullet;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.util.NativeLibrary;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads the native library, once. */
final class BulletLibrary {
  /** Held, because the logging system would forget the level of a logger that no one refers to. */
  private static final java.util.logging.Logger LOGGER =
      java.util.logging.Logger.getLogger("com.jme3");

  private static final @Nullable String LOAD_FAILURE = load();

  private BulletLibrary() {}

  static void require() {
    if (LOAD_FAILURE != null) {
      throw new BadInput("physics cannot start: " + LOAD_FAILURE);
    }
  }

  private static @Nullable String load() {
    LOGGER.setLevel(java.util.logging.Level.SEVERE);
    String system = System.getProperty("os.name");
    String name = System.mapLibraryName("bulletjme");
    String resource =
        "/native/%s/%s/%s"
            .formatted(
                system.startsWith("Windows")
                    ? "windows"
                    : system.startsWith("Mac") ? "osx" : "linux",
                System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64",
                name);
    try (InputStream library =
        requireNonNull(
            BulletLibrary.class.getResourceAsStream(resource), resource + " is missing")) {
      Path folder = Files.createTempDirectory("sceneloft");
      folder.toFile().deleteOnExit();
      folder.resolve(name).toFile().deleteOnExit();
      Files.copy(library, folder.resolve(name));
      loadNative(folder.resolve(name));
      NativeLibrary.setStartupMessageEnabled(false);
      return null;
    } catch (IOException | RuntimeException | LinkageError failure) {
      return String.valueOf(failure.getMessage());
    }
  }

  @SuppressWarnings("restricted") // The launchers enable native access.
  private static void loadNative(Path library) {
    System.load(library.toString());
  }
}
