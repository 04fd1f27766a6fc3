package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.MeshSelection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Which shaping tool is in hand, and what it works on: the geometry of the selection's lead. */
final class Shaping {
  private final Workspace workspace;

  /** The block to draw, a sort of parts to select, a brush's action, or null for none of those. */
  private @Nullable Enum<?> tool;

  private MeshSelection parts = MeshSelection.none(MeshSelection.Sort.FACES);
  private List<Object> partsOf = List.of();

  double radius = 6;
  double strength = 0.4;
  int layer = 1;

  Shaping(Workspace workspace) {
    this.workspace = workspace;
  }

  void take(@Nullable Enum<?> next) {
    tool = next;
    parts = next instanceof MeshSelection.Sort sort ? MeshSelection.none(sort) : parts;
  }

  /** The tool in hand, if there is something that it can work on. */
  @Nullable Enum<?> tool() {
    return tool != null && suits(tool) ? tool : null;
  }

  boolean suits(Enum<?> candidate) {
    return workspace.active().isEditable()
        && (candidate instanceof Block
            || (candidate instanceof MeshSelection.Sort ? mesh() : field()) != null);
  }

  int slot() {
    return workspace.active().selection().lead();
  }

  NodeData node() {
    return workspace.active().tree().data(slot());
  }

  Matrix4d toWorld() {
    return Transforms.world(workspace.active().tree(), slot());
  }

  @Nullable Blockout mesh() {
    return isFree() ? edits().blockoutOf(node()) : null;
  }

  /** The mesh, while its faces, edges or vertices are being selected. */
  @Nullable Blockout meshInParts() {
    return tool instanceof MeshSelection.Sort ? mesh() : null;
  }

  @Nullable Heightfield field() {
    return isFree() ? edits().fieldOf(node()) : null;
  }

  /** What is selected of the mesh; nothing once another node is. */
  MeshSelection parts() {
    Blockout mesh = meshInParts();
    return mesh != null && partsOf.equals(List.of(workspace.active().document(), slot()))
        ? parts.within(mesh)
        : MeshSelection.none(parts.sort());
  }

  void select(MeshSelection next) {
    parts = next;
    partsOf = List.of(workspace.active().document(), slot());
  }

  GeometryEdits edits() {
    return new GeometryEdits(workspace.editorAssets().assetCache());
  }

  Gesture begin(String label) {
    return workspace.active().begin(label);
  }

  /** What turns a motion in the world into one of the selected parts, from where they are now. */
  Consumer<Matrix4dc> mover(Gesture gesture) {
    Blockout mesh = requireNonNull(mesh());
    Set<Integer> vertices = parts().vertices(mesh);
    Matrix4d toWorld = toWorld();
    int slot = slot();

    return motion -> {
      Matrix4d own = toWorld.invertAffine(new Matrix4d()).mul(motion).mul(toWorld);
      if (vertices.stream()
          .allMatch(vertex ->
              own.transformPosition(mesh.vertices().get(vertex).toVector()).length()
                  < Blockout.MAX_COORDINATE)) {
        Blockout moved = FaceEdits.move(mesh, vertices, own);
        gesture.update(moved.equals(mesh) ? _ -> null : GeometryEdits.set(slot, moved));
      }
    };
  }

  private boolean isFree() {
    return workspace.active().isEditable()
        && slot() != NodeTable.NONE
        && !workspace.active().document().marks().isLocked(workspace.active().tree(), slot());
  }
}
