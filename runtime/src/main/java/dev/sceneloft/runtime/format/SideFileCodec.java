package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Embedded;

/**
 * A codec whose values are too large for the scene's file. Saving puts each into a side file,
 * {@code KIND/scene-node-tag.KIND.json}, which can be compared and merged as a scene can.
 */
public interface SideFileCodec extends Codec {
  /** One lower-case word, such as {@code terrain}, for the folder, the suffix and messages. */
  String kind();

  default String sideFileSuffix() {
    return "." + kind() + ".json";
  }

  @Override
  default String suffixes() {
    return sideFileSuffix();
  }

  @Override
  default String expected() {
    return "a " + kind() + " file's path";
  }

  @Override
  default Embedded read(byte[] file, String path) {
    return SideFile.read(this, file, path).data();
  }
}
