package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.GeometryData;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Reads and changes the geometry of an editor's nodes, as the Scene view's tools do. */
public final class Shapes {
  public static final Blockout RAMP = Block.RAMP.of(new Vec3(2, 1, 4));
  public static final Blockout STAIRS = Block.STAIRS.of(new Vec3(2, 1, 4));

  private Shapes() {}

  public static Blockout meshIn(Workspace editor, String id) {
    return editsOf(editor)
        .blockoutOf(editor.active().tree().data(editor.active().tree().slotOf(id)))
        .withSize(Vec3.ONE);
  }

  public static Heightfield terrainIn(Workspace editor, String id) {
    return editsOf(editor).fieldOf(editor.active().tree().data(editor.active().tree().slotOf(id)));
  }

  public static void shape(Workspace editor, String id, GeometryData sculpt) {
    editor.active().edit("Shape", GeometryEdits.set(editor.active().tree().slotOf(id), sculpt));
  }

  /** Raises the samples around one on the terrain's diagonal. */
  public static void hill(Workspace editor, String id, int at, double height) {
    Heightfield field = terrainIn(editor, id);
    shape(editor, id, field.with(at - 2, at - 2, at + 2, at + 2, (_, _) -> height, field::paint));
  }

  public static List<Float> heights(Workspace editor, String id, int... places) {
    Heightfield field = terrainIn(editor, id);
    return Arrays.stream(places).mapToObj(at -> field.height(at, at)).toList();
  }

  private static GeometryEdits editsOf(Workspace editor) {
    return new GeometryEdits(AssetCache.of(editor.currentProject().get(), _ -> {}));
  }

  /** By the divergence theorem; 0 for none. */
  public static double volume(Blockout mesh) {
    double sum = 0;
    for (Face face : mesh == null ? List.<Face>of() : mesh.faces()) {
      List<Vector3d> outline = mesh.outline(face);
      int[] corners = Polygons.triangulate(outline);
      for (int i = 0; i < corners.length; i += 3) {
        sum +=
            outline
                .get(corners[i])
                .dot(
                    outline.get(corners[i + 1]).cross(outline.get(corners[i + 2]), new Vector3d()));
      }
    }
    return sum / 6;
  }
}
