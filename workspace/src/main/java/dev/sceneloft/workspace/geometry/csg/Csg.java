package dev.sceneloft.workspace.geometry.csg;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Booleans of closed meshes that are in one space. Each face is clipped by the other solid, so it
 * keeps its material, and one that the other does not reach stays as it is.
 */
public final class Csg {
  /** A BSP tree is built by recursion, and takes seconds beyond this. */
  private static final int MAX_FACES = 5000;

  private Csg() {}

  /** Whether each edge has a face on both sides, so that the mesh has an inside. */
  public static boolean isClosed(Blockout mesh) {
    Set<List<Integer>> edges =
        mesh.faces().stream().flatMap(Face::edges).collect(Collectors.toSet());
    return edges.stream().allMatch(edge -> edges.contains(edge.reversed()));
  }

  /** Both as one solid. Faces that share a plane and a material are joined. */
  public static Blockout union(Blockout first, Blockout second) {
    List<Patch> ours = Patch.of(checked(first));
    List<Patch> theirs = Patch.of(checked(second));
    Solid one = new Solid(ours, second.bounds());
    Solid other = new Solid(theirs, first.bounds());
    List<Patch> patches = new ArrayList<>();
    for (Patch patch : ours) {
      patches.add(patch.clipped(piece -> other.keep(piece, Solid.Side.FRONT, false)).rebuilt());
    }
    for (Patch patch : theirs) {
      patches.add(patch.clipped(piece -> one.keepClear(piece, false)).rebuilt());
    }
    return requireNonNull(closed(patches));
  }

  /**
   * What the cutter leaves of a mesh: that very mesh if they do not overlap, and null if nothing is
   * left. The new faces take the material of the largest one that was cut.
   */
  public static @Nullable Blockout subtract(Blockout mesh, Blockout cutter) {
    List<Patch> faces = Patch.of(checked(mesh));
    List<Patch> sides = Patch.of(checked(cutter));
    Solid kept = new Solid(faces, cutter.bounds());
    Solid removed = new Solid(sides, mesh.bounds());
    List<Patch> patches = new ArrayList<>();
    Patch largest = null;

    for (Patch patch : faces) {
      Patch rest = patch.clipped(piece -> removed.keep(piece, Solid.Side.BACK, false));
      patches.add(rest);
      if (!rest.isWhole() && (largest == null || patch.area() > largest.area())) {
        largest = patch;
      }
    }
    int material = requireNonNullElse(largest, faces.getFirst()).material();
    for (Patch patch : sides) {
      Patch side = patch.clipped(piece -> kept.keepClear(piece, true));
      if (!side.pieces().isEmpty()) {
        patches.add(side.reversed(material));
      }
    }
    return largest == null && patches.size() == faces.size() ? mesh : closed(patches);
  }

  /** The same mesh. It throws {@link BadInput} for one that no boolean takes. */
  public static Blockout checked(Blockout mesh) {
    if (!isClosed(mesh)) {
      throw new BadInput("it has a hole where faces were deleted, so it has no inside");
    }
    if (mesh.faces().size() > MAX_FACES) {
      throw new BadInput("it has more than the limit of 5,000 faces for cutting");
    }
    return mesh;
  }

  /** A feature of just the size that is welded is so in one face and not in the next. */
  private static @Nullable Blockout closed(List<Patch> patches) {
    for (double reach : new double[] {3, 0.1, 30}) {
      try {
        Blockout mesh = Stitcher.stitch(patches, reach * Patch.TOLERANCE);
        if (mesh == null || isClosed(mesh)) {
          return mesh;
        }
      } catch (PlanarRegion.Tangled _) {
        // The next size is tried.
      }
    }
    throw new BadInput("two surfaces nearly coincide, and would leave a sliver; move one a little");
  }
}
