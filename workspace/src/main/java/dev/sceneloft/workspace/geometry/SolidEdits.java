package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.csg.Csg;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Edits that treat map meshes as solids: cut, subtract, merge, clip and mirror. */
public record SolidEdits(Tree tree, HiddenAndLocked marks, GeometryEdits geometry) {
  /** What a clip keeps, as seen along the line that was dragged. */
  public enum Keep {
    LEFT,
    RIGHT,
    BOTH
  }

  public static SolidEdits of(ActiveScene active, EditorAssets assets) {
    return new SolidEdits(
        active.tree(), active.document().marks(), new GeometryEdits(assets.assetCache()));
  }

  /** Those of some nodes that have a map mesh which may be edited. */
  public Stream<PlacedMesh> among(IntStream slots) {
    return slots
        .filter(slot ->
            tree.data(slot).components().has(MapMesh.TYPE.name()) && !marks.isLocked(tree, slot))
        .boxed()
        .flatMap(slot ->
            Stream.ofNullable(geometry.blockoutOf(tree.data(slot)))
                .map(mesh ->
                    new PlacedMesh(
                        slot, tree.data(slot).name(), mesh, Transforms.world(tree, slot))))
        .filter(placed -> Math.abs(placed.toWorld().determinant3x3()) > 1e-12);
  }

  /** The map meshes that are shown, and reach into a box. */
  List<PlacedMesh> near(Bounds box) {
    return among(tree.subtree(tree.root()))
        .filter(placed -> placed.bounds().overlaps(box) && isShown(placed.slot()))
        .toList();
  }

  private boolean isShown(int slot) {
    return !marks.isHidden(tree, slot)
        && !marks.setAside().contains(slot)
        && IntStream.iterate(slot, at -> at != NodeTable.NONE, tree::parent)
            .allMatch(at -> tree.data(at).isEnabled() && tree.data(at).isVisible());
  }

  /** Takes a solid, which is in world space, out of some map meshes. */
  public Edit cut(Blockout cutter, List<PlacedMesh> targets) {
    return carve(
        List.of(new PlacedMesh(NodeTable.NONE, "the opening", cutter, new Matrix4d())), targets);
  }

  /** Takes the selected meshes out of all others that they overlap, and removes them. */
  public Edit subtract(Selection selection) {
    return draft -> {
      List<PlacedMesh> cutters = among(selection.slots()).toList();
      Bounds reach = new Bounds();
      for (PlacedMesh cutter : cutters) {
        cutter.named(() -> Csg.checked(cutter.mesh()));
        reach.add(cutter.bounds().corner(0).add(1e-4, 1e-4, 1e-4));
        reach.add(cutter.bounds().corner(7).sub(1e-4, 1e-4, 1e-4));
      }
      Selection carved =
          carve(
                  cutters,
                  near(reach).stream().filter(other -> !selection.contains(other.slot())).toList())
              .writeTo(draft);
      cutters.forEach(cutter -> remove(draft, cutter.slot()));
      return carved;
    };
  }

  private Edit carve(List<PlacedMesh> cutters, List<PlacedMesh> targets) {
    return draft -> {
      Selection carved = Selection.EMPTY;
      for (PlacedMesh target : targets) {
        Blockout rest = target.mesh();

        for (PlacedMesh cutter : cutters) {
          Blockout left = rest;
          rest = left == null ? null : target.named(() -> Csg.subtract(left, cutter.in(target)));
        }
        if (!target.mesh().equals(rest)) {
          replace(draft, target, rest);
          carved = carved.plus(Selection.of(target.slot()));
        }
      }
      if (carved.isEmpty()) {
        throw new BadInput(
            "nothing was cut: "
                + cutters.getFirst().name()
                + " overlaps no map mesh that is shown, unlocked and not selected");
      }
      return carved.filter(draft.tree()::contains);
    };
  }

  /** Makes one solid of the selected meshes, in the lead's node. Faces keep their materials. */
  public Edit merge(Selection selection) {
    return draft -> {
      List<PlacedMesh> all = among(selection.slots()).toList();
      PlacedMesh lead =
          all.stream()
              .filter(placed -> placed.slot() == selection.lead())
              .findFirst()
              .orElse(all.getFirst());
      List<String> materials = new ArrayList<>(materialsOf(lead));
      Blockout merged = lead.named(() -> Csg.checked(lead.mesh()));
      for (PlacedMesh other : all) {
        if (other.slot() != lead.slot()) {
          Blockout soFar = merged;
          Blockout added =
              repainted(
                  other.in(lead), componentOf(other), componentOf(lead).material(), materials);
          merged = other.named(() -> Csg.union(soFar, added));
          remove(draft, other.slot());
        }
      }
      if (!materials.equals(materialsOf(lead))) {
        draft.put(lead.slot(), GeometryEdits.MATERIALS, Value.texts(materials));
      }
      replace(draft, lead, merged);
      return Selection.of(lead.slot());
    };
  }

  /**
   * With its faces' materials as places in another mesh's list, which gains those that it lacks.
   */
  private static Blockout repainted(Blockout mesh, MapMesh own, String usual, List<String> into) {
    List<Face> faces = new ArrayList<>();
    for (Face face : mesh.faces()) {
      String worn = own.materialOf(face.material());
      String path = worn.isEmpty() || worn.equals(usual) ? null : worn;
      if (path != null && !into.contains(path)) {
        into.add(path);
      }
      faces.add(new Face(face.corners(), into.indexOf(path) + 1));
    }
    return new Blockout(mesh.vertices(), faces);
  }

  /** Cuts the selected meshes along a plane, whose normal points to the right. */
  public Edit clip(Selection selection, Vector3dc point, Vector3dc right, Keep keep) {
    return draft -> {
      Selection parts = Selection.EMPTY;
      for (PlacedMesh target : among(selection.slots()).toList()) {
        Blockout leftPart = behind(target, point, right);
        Blockout rightPart = behind(target, point, right.negate(new Vector3d()));
        if (leftPart != null && rightPart != null) {
          replace(draft, target, keep == Keep.RIGHT ? rightPart : leftPart);
          parts = parts.plus(Selection.of(target.slot()));
          parts = keep == Keep.BOTH ? parts.plus(addBeside(draft, target, rightPart)) : parts;
        }
      }
      if (parts.isEmpty()) {
        throw new BadInput("the line does not cross a selected map mesh");
      }
      return parts;
    };
  }

  private static @Nullable Blockout behind(PlacedMesh target, Vector3dc point, Vector3dc normal) {
    Vector3d middle = target.bounds().centre();
    double away = middle.dot(normal) - point.dot(normal);
    double size = 4 * target.bounds().radius() + Math.abs(away);
    Matrix4d onPlane =
        new Matrix4d()
            .translation(middle.fma(-away, normal))
            .rotate(new Quaterniond().rotationTo(new Vector3d(0, 1, 0), normal));
    Blockout ahead = FaceEdits.transformed(Block.BOX.of(new Vec3(size, size, size)), onPlane);
    return target.named(() -> Csg.subtract(target.mesh(), target.toLocal(ahead)));
  }

  private Selection addBeside(Draft draft, PlacedMesh original, Blockout mesh) {
    int slot = original.slot();
    boolean isRoot = slot == tree.root();
    Fields components =
        Fields.of(MapMesh.TYPE.name(), tree.data(slot).components().fields(MapMesh.TYPE.name()));
    Selection made =
        requireNonNull(
            TreeEdits.add(
                    new Preset(original.name(), components),
                    isRoot ? slot : tree.parent(slot),
                    Vec3.ZERO)
                .writeTo(draft));
    ValueEdits.setPose(draft, made.lead(), isRoot ? Pose.IDENTITY : Pose.of(tree, slot));
    GeometryEdits.reshape(made.lead(), original.mesh(), mesh).writeTo(draft);
    return made;
  }

  /** Flips the selected meshes along an axis of the world, about their common middle. */
  public Edit mirror(Selection selection, int axis) {
    return Edit.of(draft -> {
      List<PlacedMesh> all = among(tree.subtree(tree.root()).filter(selection::contains)).toList();
      Bounds box = new Bounds();
      all.forEach(
          placed -> IntStream.of(0, 7).forEach(corner -> box.add(placed.bounds().corner(corner))));
      Matrix4d flip = new Matrix4d().reflect(new Vector3d().setComponent(axis, 1), box.centre());
      for (PlacedMesh placed : all) {
        Vector3d pivot = flip.transformPosition(placed.toWorld().getTranslation(new Vector3d()));
        PoseEdits.shift(
            draft, placed.slot(), pivot.sub(Transforms.worldPosition(draft.tree(), placed.slot())));
        Blockout flipped =
            FaceEdits.transformed(
                placed.mesh(),
                Transforms.inverseWorld(draft.tree(), placed.slot())
                    .mul(flip)
                    .mul(placed.toWorld()));
        // A shape that looks the same keeps its settings.
        if (!Set.copyOf(flipped.vertices()).equals(Set.copyOf(placed.mesh().vertices()))
            || !materialsOf(placed).isEmpty()) {
          replace(draft, placed, flipped);
        }
      }
    });
  }

  /** Joins a mesh with its mirror image in the plane of one of its faces. */
  public Edit mirrorAcross(int slot, int face) {
    return Edit.of(draft ->
        among(IntStream.of(slot))
            .forEach(placed -> {
              Blockout mesh = placed.mesh();
              List<Vector3d> outline = mesh.outline(mesh.faces().get(face));
              Blockout image =
                  FaceEdits.transformed(
                      mesh, new Matrix4d().reflect(Polygons.normal(outline), outline.getFirst()));
              replace(draft, placed, placed.named(() -> Csg.union(mesh, image)));
            }));
  }

  private List<String> materialsOf(PlacedMesh placed) {
    return componentOf(placed).materials();
  }

  private MapMesh componentOf(PlacedMesh placed) {
    return requireNonNull(MapMesh.TYPE.in(tree.data(placed.slot()).components()));
  }

  private static void replace(Draft draft, PlacedMesh target, @Nullable Blockout mesh) {
    if (mesh == null) {
      remove(draft, target.slot());
    } else {
      GeometryEdits.reshape(target.slot(), target.mesh(), mesh).writeTo(draft);
    }
  }

  /** A node that has more than its mesh only loses that. */
  private static void remove(Draft draft, int slot) {
    NodeTable now = draft.tree();
    NodeData node = now.data(slot);
    boolean hasMore =
        slot == now.root()
            || now.firstChild(slot) != NodeTable.NONE
            || node.components().size() > 1
            || !node.scripts().isEmpty();
    (hasMore
            ? ValueEdits.removePart(Selection.of(slot), Keys.COMPONENTS, MapMesh.TYPE.name())
            : TreeEdits.delete(Selection.of(slot)))
        .writeTo(draft);
  }
}
