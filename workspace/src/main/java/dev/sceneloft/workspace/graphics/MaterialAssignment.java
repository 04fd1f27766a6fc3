package dev.sceneloft.workspace.graphics;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.AssetAssignment;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Gives a material to the meshes of a node and below it, or an image to its own mesh. */
public final class MaterialAssignment implements AssetAssignment {
  private static final String LABEL = "Set Material";

  @Override
  public @Nullable Offer offer(Tree tree, int slot, String path) {
    if (Bitmap.isNamedBy(path) && has(tree, slot, Mesh.TYPE)) {
      return new Offer(
          LABEL,
          ValueEdits.set(
              Selection.of(slot),
              Keys.component(Material.TYPE.name(), "colorMap"),
              Value.of(path)));
    }
    return offerFor(Mesh.TYPE, tree, slot, path);
  }

  private static boolean has(Tree tree, int slot, ComponentType<?> type) {
    return tree.data(slot).components().get(type.name()) instanceof Fields;
  }

  /** Sets the {@code material} field of one type of component, on a node and below it. */
  public static @Nullable Offer offerFor(ComponentType<?> type, Tree tree, int slot, String path) {
    IntPredicate isMesh = each -> has(tree, each, type);
    // The meshes are listed at the drop, and not at each move of the pointer.
    Edit assign =
        draft ->
            ValueEdits.set(
                    Selection.of(tree.subtree(slot).filter(isMesh).toArray()),
                    Keys.component(type.name(), "material"),
                    Value.of(path))
                .writeTo(draft);
    return path.endsWith(Material.SUFFIX) && tree.subtree(slot).anyMatch(isMesh)
        ? new Offer(LABEL, assign)
        : null;
  }
}
