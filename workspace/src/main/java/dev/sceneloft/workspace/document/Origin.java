package dev.sceneloft.workspace.document;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.BitSet;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * The instance that a prefab was opened from.
 *
 * @param inPlace whether the prefab is shown where that instance stands, among the outer nodes
 */
public record Origin(Document outer, String id, boolean inPlace) {
  private static final Vec3 GREY = new Vec3(0.36, 0.38, 0.42);

  /** From the prefab's own space to the outer document's. */
  public Matrix4d toOuter(Tree prefab) {
    Tree tree = outer.tree();
    int slot = tree.slotOf(id);
    Instance instance = slot == NodeTable.NONE ? null : tree.data(slot).instance();
    if (instance == null) {
      return new Matrix4d();
    }
    Tree source = requireNonNullElse(instance.source(), prefab);
    return Transforms.world(tree, slot).mulAffine(Transforms.inverseWorld(source, source.root()));
  }

  /**
   * The outer nodes, dimmed, in the prefab's own space; or null if there are none to show.
   *
   * @param prefab the tree that is being edited
   */
  public ViewOverrides.@Nullable Backdrop backdrop(Tree prefab) {
    Tree tree = outer.tree();
    int slot = tree.slotOf(id);
    Instance instance = slot == NodeTable.NONE ? null : tree.data(slot).instance();
    if (!inPlace || instance == null) {
      return null;
    }
    BitSet around = new BitSet();
    around.set(0, tree.capacity());
    around.andNot(outer.marks().hidden().withDescendants(tree));
    tree.subtree(slot)
        .filter(part -> Ids.head(tree.id(part)).equals(Ids.head(id)))
        .forEach(around::clear);
    return new ViewOverrides.Backdrop(
        tree, toOuter(prefab).invertAffine(), new ViewOverrides.Tint(around, GREY, 0.85));
  }
}
