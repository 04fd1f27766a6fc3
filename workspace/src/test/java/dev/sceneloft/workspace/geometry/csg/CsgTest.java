package dev.sceneloft.workspace.geometry.csg;

import static dev.sceneloft.workspace.edit.Shapes.volume;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.geometry.FaceEdits;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class CsgTest {
  private static final int SEEDS = Integer.getInteger("csg.seeds", 60);

  private static Blockout box(
      double x, double y, double z, double width, double height, double depth) {
    return FaceEdits.move(
        Block.BOX.of(new Vec3(width, height, depth)),
        new Matrix4d().translation(x + width / 2, y, z + depth / 2));
  }

  @Test
  void aDoorwayLeavesOneFaceOnEachSideOfItsWall() {
    Blockout wall = Csg.subtract(box(0, 0, 0, 6, 3, 0.25), box(2, 0, -1, 1.2, 2.2, 2));

    assertThat(volume(wall)).isCloseTo((18 - 1.2 * 2.2) * 0.25, within(1e-9));
    assertThat(wall.vertices()).hasSize(16);
    assertThat(wall.faces()).hasSize(10);
  }

  @Test
  void aWindowSplitsItsWallInTwoFacesAndAddsNoOtherVertex() {
    Blockout wall = Csg.subtract(box(0, 0, 0, 6, 3, 0.25), box(2, 1, -1, 1, 1, 2));

    assertThat(wall.vertices()).hasSize(16);
    assertThat(wall.faces()).hasSize(12);
  }

  @Test
  void boxesThatAbutMergeIntoOne() {
    assertThat(Csg.union(box(0, 0, 0, 1, 1, 1), box(1, 0, 0, 2, 1, 1)).vertices())
        .containsExactlyInAnyOrderElementsOf(box(0, 0, 0, 3, 1, 1).vertices());
  }

  @Test
  void aCutterThatOnlyTouchesChangesNothingAndOneThatCoversLeavesNothing() {
    Blockout box = box(0, 0, 0, 1, 1, 1);

    assertThat(Csg.subtract(box, box(1, 0, 0, 1, 1, 1))).isSameAs(box);
    assertThat(Csg.subtract(box, box(9, 0, 0, 1, 1, 1))).isSameAs(box);
    assertThat(Csg.subtract(box, box)).isNull();
    assertThat(Csg.subtract(box, box(-1, -1, -1, 3, 3, 3))).isNull();
  }

  @Test
  void theSidesOfAnOpeningTakeTheWallsMaterialAndOtherFacesKeepTheirs() {
    Blockout wall =
        FaceEdits.paint(FaceEdits.paint(box(0, 0, 0, 6, 3, 1), Set.of(2, 4), 1), Set.of(1), 2);

    assertThat(Csg.subtract(wall, box(2, 1, -1, 1, 1, 3)).faces())
        .extracting(Face::material)
        .containsExactlyInAnyOrder(1, 1, 1, 1, 1, 1, 1, 1, 2, 0, 0, 0);
  }

  @Test
  void anOpenMeshIsRefused() {
    assertThatThrownBy(() ->
            Csg.subtract(FaceEdits.delete(box(0, 0, 0, 2, 2, 2), Set.of(1)), box(1, 1, 1, 2, 2, 2)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("no inside");
  }

  /** On a grid, faces, edges and corners coincide all the time, and cells can be counted. */
  @Test
  void boxesOnAGridStayClosedAndHoldTheCellsThatTheyShould() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random dice = new Random(seed);
      Matrix4d turn = seed % 2 == 0 ? new Matrix4d() : turn(dice);
      Set<List<Integer>> cells = new HashSet<>();
      Blockout mesh = null;
      for (int step = 0; step < 10; step++) {
        int[] at = dice.ints(3, 0, 4).toArray();
        int[] size = dice.ints(3, 1, 4).toArray();
        Blockout box = FaceEdits.move(box(at[0], at[1], at[2], size[0], size[1], size[2]), turn);
        boolean adds = mesh == null || dice.nextBoolean();
        for (int i = 0; i < size[0] * size[1] * size[2]; i++) {
          List<Integer> cell =
              List.of(
                  at[0] + i % size[0],
                  at[1] + i / size[0] % size[1],
                  at[2] + i / size[0] / size[1]);
          var _ = adds ? cells.add(cell) : cells.remove(cell);
        }
        mesh = mesh == null ? box : adds ? Csg.union(mesh, box) : Csg.subtract(mesh, box);
        assertThat(volume(mesh))
            .as("seed %d, step %d", seed, step)
            .isCloseTo(cells.size(), within(1e-3));
        assertThat(mesh == null || Csg.isClosed(mesh)).isTrue();
      }
    }
  }

  /** Both differences and the union must agree on how much two shapes share. */
  @Test
  void turnedShapesStayClosedAndTheirVolumesAddUp() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random dice = new Random(seed);
      Blockout mesh = shape(dice);
      for (int step = 0; step < 3 && mesh != null; step++) {
        Blockout other = shape(dice);
        Blockout union = Csg.union(mesh, other);
        Blockout rest = Csg.subtract(mesh, other);
        assertThat(
                List.of(
                    volume(rest) + volume(other), volume(Csg.subtract(other, mesh)) + volume(mesh)))
            .as("seed %d, step %d", seed, step)
            .allSatisfy(sum -> assertThat(sum).isCloseTo(volume(union), within(1e-3)));
        assertThat(Csg.isClosed(union) && (rest == null || Csg.isClosed(rest))).isTrue();
        mesh = dice.nextBoolean() ? union : rest;
      }
    }
  }

  private static Blockout shape(Random dice) {
    Block block = Block.values()[dice.nextInt(Block.values().length)];
    return FaceEdits.move(
        block.of(new Vec3(dice.nextDouble(1, 4), dice.nextDouble(1, 2), dice.nextDouble(1, 4))),
        dice.nextBoolean()
            ? turn(dice)
            : new Matrix4d()
                .translation(dice.nextInt(3) / 2.0, 0, 0)
                .rotateY(Math.toRadians(15 * dice.nextInt(24))));
  }

  private static Matrix4d turn(Random dice) {
    return new Matrix4d()
        .translation(dice.nextDouble(), dice.nextDouble(), dice.nextDouble())
        .rotateXYZ(dice.nextDouble(6), dice.nextDouble(6), dice.nextDouble(6));
  }
}
