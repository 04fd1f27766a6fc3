package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * How an editor shows a tree otherwise than a game would. The sets must not change afterwards.
 *
 * @param hidden the subtrees that are left out
 * @param shapeless the nodes whose shapes and effects are left out, though their lights still shine
 * @param tints the first that holds a node colors it
 * @param backdrops shapes of other trees, which are drawn but cannot be picked
 */
public record ViewOverrides(
    BitSet hidden, List<Tint> tints, List<Backdrop> backdrops, Shading shading, BitSet shapeless) {
  public static final ViewOverrides PLAIN = hiding(new BitSet());

  /** How meshes are drawn. */
  public enum Shading {
    LIT,
    UNLIT,
    WIREFRAME
  }

  public ViewOverrides(BitSet hidden, List<Tint> tints, List<Backdrop> backdrops) {
    this(hidden, tints, backdrops, Shading.LIT);
  }

  public ViewOverrides(BitSet hidden, List<Tint> tints, List<Backdrop> backdrops, Shading shading) {
    this(hidden, tints, backdrops, shading, new BitSet());
  }

  /** Mixes an sRGB color into some nodes' own, by a share from 0 to 1. */
  public record Tint(BitSet slots, Vec3 color, double share) {}

  /** The nodes of a tint, with their tree's origin placed by a matrix. */
  public record Backdrop(Tree tree, Matrix4dc placement, Tint tint) {}

  public static ViewOverrides hiding(BitSet hidden) {
    return new ViewOverrides(hidden, List.of(), List.of());
  }

  @Nullable Tint tintOf(int slot) {
    for (int i = 0; i < tints.size(); i++) {
      if (tints.get(i).slots().get(slot)) {
        return tints.get(i);
      }
    }
    return null;
  }
}
