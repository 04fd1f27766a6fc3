package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Matrix4f;

/** A model as it stands at rest, which all its instances in a draw list share. */
final class RestPose {
  final Matrix4f[] matrices;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final IdentityHashMap<Model.Part, Geometry> skinned = new IdentityHashMap<>();

  RestPose(Model model) {
    matrices = model.nodeMatrices(model.restPose());
    model.nodes().forEach(node -> indexes.put(node.id(), indexes.size()));
  }

  /** The index of the node with an id, or -1. */
  int indexOf(String id) {
    return indexes.getOrDefault(id, -1);
  }

  Geometry geometry(Model.Part part, int node) {
    return part.skin() == null
        ? part.geometry()
        : skinned.computeIfAbsent(part, _ -> part.posed(matrices, node));
  }
}
