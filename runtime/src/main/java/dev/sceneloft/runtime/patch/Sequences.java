package dev.sceneloft.runtime.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Comparing and merging the order of things, such as siblings or scripts. */
public final class Sequences {
  private Sequences() {}

  /**
   * The most items of {@code after} that stand as they did in {@code before}; others have moved.
   */
  public static <T> Set<T> steady(List<T> before, List<T> after) {
    Map<T, Integer> ranks = HashMap.newHashMap(before.size());
    before.forEach(item -> ranks.put(item, ranks.size()));
    // The longest rising run of ranks, by patience sorting.
    int[] lastRanks = new int[after.size()];
    int[] lastIndexes = new int[after.size()];
    int[] previous = new int[after.size()];
    int length = 0;
    for (int i = 0; i < after.size(); i++) {
      Integer rank = ranks.get(after.get(i));
      if (rank != null) {
        int pile = -Arrays.binarySearch(lastRanks, 0, length, rank) - 1;
        lastRanks[pile] = rank;
        lastIndexes[pile] = i;
        previous[i] = pile == 0 ? -1 : lastIndexes[pile - 1];
        length = Math.max(length, pile + 1);
      }
    }
    Set<T> steady = HashSet.newHashSet(length);
    for (int i = length == 0 ? -1 : lastIndexes[length - 1]; i >= 0; i = previous[i]) {
      steady.add(after.get(i));
    }
    return steady;
  }

  /**
   * The members in our order, with what only they added or moved put where they have it. Each
   * member must be on at least one side.
   */
  public static <T> List<T> merge(
      List<T> base, List<T> ours, List<T> theirs, Predicate<T> isMember) {
    List<T> mine = ours.stream().filter(isMember).toList();
    List<T> other = theirs.stream().filter(isMember).toList();
    if (mine.equals(other)) {
      return mine;
    }
    Set<T> held = Set.copyOf(mine);
    Set<T> oursSteady = steady(base, mine);
    Set<T> theirsSteady = steady(base, other);
    Map<Optional<T>, List<T>> followers = new HashMap<>();
    Set<T> placedByThem = new HashSet<>();
    Optional<T> anchor = Optional.empty();
    for (T item : other) {
      if (!held.contains(item) || (oursSteady.contains(item) && !theirsSteady.contains(item))) {
        followers.computeIfAbsent(anchor, _ -> new ArrayList<>()).add(item);
        placedByThem.add(item);
      } else if (oursSteady.contains(item)) {
        anchor = Optional.of(item);
      }
    }
    List<T> merged = new ArrayList<>();
    anchor = Optional.empty();
    for (T item : mine) {
      if (!placedByThem.contains(item)) {
        // Where both sides put something after one item, ours comes first.
        if (oursSteady.contains(item)) {
          merged.addAll(followers.getOrDefault(anchor, List.of()));
          anchor = Optional.of(item);
        }
        merged.add(item);
      }
    }
    merged.addAll(followers.getOrDefault(anchor, List.of()));
    return merged;
  }
}
