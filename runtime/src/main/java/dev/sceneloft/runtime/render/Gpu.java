package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.system.Os;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a machine has a GPU, and whether a driver uses one. */
final class Gpu {
  private static final Pattern SOFTWARE =
      Pattern.compile("llvmpipe|softpipe|Software|SwiftShader|Basic Render Driver");

  private Gpu() {}

  static boolean isSoftware(String device) {
    return SOFTWARE.matcher(device).find();
  }

  static boolean isPresent() {
    return isPresent(Os.CURRENT, Path.of("/dev"));
  }

  /** Only Linux commonly runs without one. A card that can only scan out has no render node. */
  static boolean isPresent(Os os, Path devices) {
    return os != Os.LINUX
        || Stream.of("dri/renderD128", "nvidiactl", "dxg")
            .map(devices::resolve)
            .anyMatch(Files::exists);
  }

  static Optional<Message> warningFor(String device, boolean present) {
    return present && isSoftware(device)
        ? Optional.of(
            Message.warning(
                "drawing is slow, because OpenGL runs on the processor ("
                    + device
                    + ") and not on the GPU; install or update the graphics driver"))
        : Optional.empty();
  }
}
