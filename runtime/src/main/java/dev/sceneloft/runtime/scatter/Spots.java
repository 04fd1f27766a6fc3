package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Paintable;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All spots of a scatter, in square cells. An edited version shares the cells that are the same.
 */
public final class Spots implements Paintable {
  public static final Spots NONE = new Spots(new TreeMap<>());

  private static final int CELL_MILLIMETRES = 16_000;

  private final SortedMap<Long, Cell> cells;
  private final int count;

  /** Its spots in order, and the copies that were last drawn at them. */
  static final class Cell {
    final List<Spot> spots;
    volatile Layout.@Nullable Copies drawn;

    private Cell(List<Spot> spots) {
      this.spots = spots;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell cell && spots.equals(cell.spots);
    }

    @Override
    public int hashCode() {
      return spots.size();
    }
  }

  private Spots(SortedMap<Long, Cell> cells) {
    this.cells = cells;
    count = cells.values().stream().mapToInt(cell -> cell.spots.size()).sum();
  }

  public int count() {
    return count;
  }

  public Stream<Spot> all() {
    return cells.values().stream().flatMap(cell -> cell.spots.stream());
  }

  Collection<Cell> cells() {
    return cells.values();
  }

  /** Those within some metres of a point along X and Z, and a few more. */
  public Stream<Spot> around(double x, double z, double reach) {
    long first = cellOf(1000 * (x - reach));
    long last = cellOf(1000 * (x + reach));
    return LongStream.rangeClosed(cellOf(1000 * (z - reach)), cellOf(1000 * (z + reach)))
        .boxed()
        .flatMap(row -> cells.subMap(key(first, row), key(last + 1, row)).values().stream())
        .flatMap(cell -> cell.spots.stream());
  }

  public Spots plus(Collection<Spot> added) {
    return changed(added, true);
  }

  public Spots minus(Collection<Spot> removed) {
    return changed(removed, false);
  }

  private Spots changed(Collection<Spot> spots, boolean adds) {
    if (spots.isEmpty()) {
      return this;
    }
    SortedMap<Long, Cell> next = new TreeMap<>(cells);
    spots.stream()
        .collect(
            Collectors.groupingBy(
                spot -> key(cellOf(spot.x()), cellOf(spot.z())), Collectors.toSet()))
        .forEach((key, some) -> {
          Stream<Spot> old =
              cells.getOrDefault(key, new Cell(List.of())).spots.stream()
                  .filter(spot -> !some.contains(spot));
          List<Spot> now = (adds ? Stream.concat(old, some.stream()).sorted() : old).toList();
          var _ = now.isEmpty() ? next.remove(key) : next.put(key, new Cell(now));
        });
    return new Spots(next);
  }

  /** Those that another version lacks. */
  private List<Spot> missingFrom(Spots other) {
    List<Spot> missing = new ArrayList<>();
    cells.forEach((key, cell) -> {
      Cell theirs = other.cells.get(key);
      if (!cell.equals(theirs)) {
        Set<Spot> shared = theirs == null ? Set.of() : Set.copyOf(theirs.spots);
        cell.spots.stream().filter(spot -> !shared.contains(spot)).forEach(missing::add);
      }
    });
    return missing;
  }

  private static long cellOf(double millimetres) {
    return Math.floorDiv((int) millimetres, CELL_MILLIMETRES);
  }

  private static long key(long column, long row) {
    return (row << Integer.SIZE) + column;
  }

  @Override
  public Spots blank() {
    return NONE;
  }

  /** The spots that it erases, and those that it adds. */
  @Override
  public @Nullable Fields strokeTo(@Nullable Value other) {
    return other instanceof Spots next
        ? Fields.of(BEFORE, SpotsCodec.encode(missingFrom(next).stream()))
            .with(AFTER, SpotsCodec.encode(next.missingFrom(this).stream()))
        : null;
  }

  @Override
  public Spots withStroke(Fields stroke, boolean overwrites) {
    return minus(SpotsCodec.spots(stroke.get(BEFORE))).plus(SpotsCodec.spots(stroke.get(AFTER)));
  }

  @Override
  public Fields toJson() {
    return Fields.of(SpotsCodec.AT, SpotsCodec.encode(all()));
  }

  @Override
  public String summary() {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "spot" : "spots");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Spots spots && count == spots.count && cells.equals(spots.cells));
  }

  @Override
  public int hashCode() {
    return count;
  }
}
