package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.component.Mesh;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The triangles that make a Mesh solid. Those of a model are joined once, and shared. */
public final class Solids {
  private final Shelf shelf;
  private final Map<List<String>, Geometry> joined = new HashMap<>();

  public Solids(Shelf shelf) {
    this.shelf = shelf;
  }

  /** A model that cannot be had is as solid as the cube that stands in for it. */
  Geometry of(Mesh mesh) {
    return mesh.model().isEmpty()
        ? Primitives.of(mesh.shape())
        : joined.computeIfAbsent(
            List.of(mesh.model(), mesh.part()),
            _ ->
                Optional.ofNullable(shelf.get(Model.class, mesh.model()))
                    .map(model -> model.whole(mesh.part()))
                    .filter(whole -> whole.size() > 0)
                    .orElse(Primitives.of(Mesh.Shape.CUBE)));
  }
}
