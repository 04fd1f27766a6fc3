package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Embedded;

/** The geometry of a map mesh or a terrain. */
public sealed interface Sculpt extends Embedded permits Blockout, Heightfield {
  /** The endings of the files that hold geometry. */
  String SUFFIXES =
      Heightfield.SUFFIX + " " + BinaryGeometry.MESH_SUFFIX + " " + BinaryGeometry.TERRAIN_SUFFIX;

  static boolean isNamedBy(String path) {
    return path.endsWith(Heightfield.SUFFIX) || BinaryGeometry.isNamedBy(path);
  }
}
