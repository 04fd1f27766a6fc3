package dev.sceneloft.runtime.solid;

import dev.sceneloft.runtime.model.Geometry;

/** Triangles to collide with. Of several equal ones, only one is asked for them. */
@FunctionalInterface
public interface SolidMesh {
  Geometry triangles();
}
