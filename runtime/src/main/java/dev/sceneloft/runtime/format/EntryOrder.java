package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks that a file's entries form one tree, and puts them in the order they are saved in. */
final class EntryOrder {
  private static final int NONE = -1;

  private final SceneFile file;
  private final List<SceneFile.Entry> entries;
  private final int[] parents;
  private final int[] firstChild;
  private final int[] nextSibling;

  private EntryOrder(SceneFile file) {
    this.file = file;
    entries = file.entries();
    parents = new int[entries.size()];
    firstChild = new int[entries.size()];
    nextSibling = new int[entries.size()];
    Arrays.fill(firstChild, NONE);
  }

  /**
   * Parents before children. What hangs inside an instance follows the instance's direct children,
   * by id path, so that the order does not depend on any other file.
   */
  static SceneFile sort(SceneFile file) {
    EntryOrder order = new EntryOrder(file);
    order.findParents();
    order.link();
    return new SceneFile(file.name(), file.header(), order.walk());
  }

  private void findParents() {
    Map<String, Integer> byId = HashMap.newHashMap(entries.size());
    for (int i = 0; i < entries.size(); i++) {
      SceneFile.Entry entry = entries.get(i);
      Integer first = byId.put(entry.id(), i);
      if (first != null) {
        throw file.fault(
            entry,
            "duplicate id \"%s\", first used on line %d"
                .formatted(entry.id(), entries.get(first).line()));
      }
    }
    for (int i = 0; i < entries.size(); i++) {
      SceneFile.Entry entry = entries.get(i);
      String parent = entry.parent();
      if (parent == null) {
        continue;
      }
      Integer index = byId.get(Ids.head(parent));
      if (index == null || (Ids.isPath(parent) && entries.get(index).prefab() == null)) {
        throw file.fault(
            entry, "node \"%s\" has an unknown parent \"%s\"".formatted(entry.id(), parent));
      } else if (i == 0) {
        throw file.fault(
            entry,
            "parent cycle: the first node, \"%s\", is the root and cannot have a parent"
                .formatted(entry.id()));
      }
      parents[i] = index;
    }
  }

  /** Builds the child lists back to front. */
  private void link() {
    Map<Boolean, List<Integer>> inside =
        IntStream.range(1, entries.size())
            .boxed()
            .collect(Collectors.partitioningBy(i -> Ids.isPath(parentPath(i))));
    List<Integer> ordered = new ArrayList<>(requireNonNull(inside.get(false)));
    requireNonNull(inside.get(true)).stream()
        .sorted(Comparator.comparing(this::parentPath))
        .forEach(ordered::add);
    for (int i : ordered.reversed()) {
      nextSibling[i] = firstChild[parents[i]];
      firstChild[parents[i]] = i;
    }
  }

  private String parentPath(int index) {
    return requireNonNullElse(entries.get(index).parent(), "");
  }

  private List<SceneFile.Entry> walk() {
    List<SceneFile.Entry> sorted = new ArrayList<>(entries.size());
    BitSet reached = new BitSet();
    int at = 0;
    int depth = 0;
    do {
      if (depth > Limits.TREE_DEPTH) {
        throw file.fault(entries.get(at), Limits.TOO_DEEP);
      }
      sorted.add(entries.get(at));
      reached.set(at);
      if (firstChild[at] != NONE) {
        at = firstChild[at];
        depth++;
      } else {
        for (; at != 0 && nextSibling[at] == NONE; depth--) {
          at = parents[at];
        }
        at = at == 0 ? 0 : nextSibling[at];
      }
    } while (at != 0);
    if (sorted.size() < entries.size()) {
      throw cycle(reached.nextClearBit(0));
    }
    return sorted;
  }

  private BadInput cycle(int unreached) {
    int start = unreached;
    for (BitSet seen = new BitSet(); !seen.get(start); start = parents[start]) {
      seen.set(start);
    }
    StringJoiner chain = new StringJoiner(" -> ").add(entries.get(start).id());
    int at = parents[start];
    for (int shown = 0; at != start && shown < 10; shown++, at = parents[at]) {
      chain.add(entries.get(at).id());
    }
    return file.fault(
        entries.get(start),
        "parent cycle: " + chain.add(at == start ? entries.get(start).id() : "..."));
  }
}
