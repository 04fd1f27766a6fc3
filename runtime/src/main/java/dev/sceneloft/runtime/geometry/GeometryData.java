package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Embedded;

/** The geometry of a map mesh or a terrain. */
public sealed interface GeometryData extends Embedded permits Blockout, Heightfield {

  static boolean isNamedBy(String path) {
    return path.endsWith(Heightfield.SUFFIX) || BinaryGeometry.isNamedBy(path);
  }
}
