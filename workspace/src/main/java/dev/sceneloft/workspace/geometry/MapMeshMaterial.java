package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.AssetAssignment;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives a material to the map meshes of a node and below it. Faces that have their own keep those.
 */
final class MapMeshMaterial implements AssetAssignment {
  @Override
  public @Nullable Offer offer(Tree tree, int slot, String path) {
    IntPredicate isMapMesh = each -> tree.data(each).components().has(MapMesh.TYPE.name());
    return path.endsWith(Material.SUFFIX) && tree.subtree(slot).anyMatch(isMapMesh)
        ? new Offer(
            "Set Material",
            draft ->
                ValueEdits.set(
                        Selection.of(tree.subtree(slot).filter(isMapMesh).toArray()),
                        Keys.component(MapMesh.TYPE.name(), MapMesh.MATERIAL),
                        Value.of(path))
                    .writeTo(draft))
        : null;
  }
}
