package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * All that decides which item stands at a spot, and how.
 *
 * @param stretch the node's scale in the world, which spreads the spots and leaves the copies be
 */
record Layout(
    List<Double> weights,
    boolean randomTurn,
    double minScale,
    double maxScale,
    @Nullable Ground ground,
    Vec3 stretch) {
  /** The matrices of a cell's copies, for each item. */
  record Copies(Layout layout, List<List<Matrix4dc>> byItem) {}

  /** The matrices of all copies, for each item. Cells keep theirs while nothing changes. */
  List<List<Matrix4dc>> place(Spots spots) {
    List<List<Matrix4dc>> all = lists();
    // Comparing two terrains is slow, and most cells were placed by one layout.
    IdentityHashMap<Layout, Boolean> isSame = new IdentityHashMap<>();
    for (Spots.Cell cell : spots.cells()) {
      Copies copies = cell.drawn;
      if (copies == null || !isSame.computeIfAbsent(copies.layout(), this::equals)) {
        copies = new Copies(this, place(cell.spots));
        cell.drawn = copies;
      }
      for (int item = 0; item < all.size(); item++) {
        all.get(item).addAll(copies.byItem().get(item));
      }
    }
    return all;
  }

  private List<List<Matrix4dc>> place(List<Spot> spots) {
    List<List<Matrix4dc>> byItem = lists();
    double total = weights.stream().mapToDouble(Double::doubleValue).sum();
    for (Spot spot : total > 0 ? spots : List.<Spot>of()) {
      SplittableRandom dice = spot.dice();
      int item = itemAt(dice.nextDouble() * total);
      double scale = minScale + dice.nextDouble() * (maxScale - minScale);
      byItem
          .get(item)
          .add(
              new Matrix4d()
                  .translation(spot.position(ground))
                  .scale(scale / stretch.x(), scale / stretch.y(), scale / stretch.z())
                  .rotateY(randomTurn ? dice.nextDouble(Math.TAU) : 0));
    }
    return byItem;
  }

  private int itemAt(double share) {
    int item = 0;
    for (double sum = weights.getFirst(); sum <= share && item < weights.size() - 1; ) {
      sum += weights.get(++item);
    }
    return item;
  }

  private List<List<Matrix4dc>> lists() {
    return weights.stream().<List<Matrix4dc>>map(_ -> new ArrayList<>()).toList();
  }
}
