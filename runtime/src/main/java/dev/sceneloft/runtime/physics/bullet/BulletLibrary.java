package dev.sceneloft.runtime.physics.bullet;

import com.jme3.bullet.util.NativeLibrary;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.Os;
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

  @SuppressWarnings("restricted") // The launchers enable native access.
  private static @Nullable String load() {
    LOGGER.setLevel(java.util.logging.Level.SEVERE);
    String resource =
        "native/%s/%s/%s"
            .formatted(
                switch (Os.CURRENT) {
                  case WINDOWS -> "windows";
                  case MACOS -> "osx";
                  case LINUX -> "linux";
                },
                System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64",
                System.mapLibraryName("bulletjme"));
    try {
      // Windows cannot delete a library that is loaded, so it is unpacked once, beside LWJGL's own.
      org.lwjgl.system.Library.loadSystem(
          System::load, System::loadLibrary, BulletLibrary.class, "com.jme3", resource);
      NativeLibrary.setStartupMessageEnabled(false);
      return null;
    } catch (RuntimeException | LinkageError failure) {
      return String.valueOf(failure.getMessage());
    }
  }
}
