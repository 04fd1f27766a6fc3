package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each merged node a parent, so that the nodes form one tree whatever the two sides did. */
final class Parents {
  private final Version base;
  private final Version ours;
  private final Version theirs;
  private final Conflicts conflicts;
  private final String root;
  private final Map<String, String> parents = new LinkedHashMap<>();

  /** Nodes that have had to give way once, and go to the root if that was not enough. */
  private final Set<String> yielded = new HashSet<>();

  private Parents(Version base, Version ours, Version theirs, Conflicts conflicts) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
    this.conflicts = conflicts;
    root = ours.file.rootId();
  }

  /** The parent of each node but the root. A new node in a subtree that was deleted is left out. */
  static Map<String, String> of(
      Version base, Version ours, Version theirs, Collection<String> nodes, Conflicts conflicts) {
    Parents merge = new Parents(base, ours, theirs, conflicts);
    nodes.stream().filter(id -> !id.equals(merge.root)).forEach(merge::choose);
    merge.mend();
    return merge.parents;
  }

  private void choose(String id) {
    String mine = ours.parent(id);
    String other = theirs.parent(id);
    boolean takeTheirs =
        mine == null
            || (other != null
                && !other.equals(mine)
                && !other.equals(base.parent(id))
                && (mine.equals(base.parent(id))
                    || conflicts.raise(
                        new Conflict(
                            id + " parent",
                            ours.name(id) + ": parent",
                            ours.name(mine),
                            theirs.name(other)))));
    parents.put(id, requireNonNull(takeTheirs ? other : mine));
  }

  private void mend() {
    boolean mended;
    do {
      mended = false;
      for (String id : List.copyOf(parents.keySet())) {
        if (!isThere(above(id))) {
          mended = true;
          rehome(id);
        }
      }
    } while (mended || breakCycles());
  }

  private void rehome(String id) {
    if (base.has(id) || (ours.has(id) && theirs.has(id))) {
      giveWay(id);
    } else {
      parents.remove(id);
    }
  }

  private void giveWay(String id) {
    String other = isOurs(id) ? theirs.parent(id) : ours.parent(id);
    String next = other == null ? base.parent(id) : other;
    parents.put(id, yielded.add(id) && next != null ? next : root);
  }

  private boolean breakCycles() {
    Set<String> seen = new HashSet<>(List.of(root));
    boolean found = false;
    for (String start : parents.keySet()) {
      List<String> walk = new ArrayList<>();
      String at = start;
      for (; parents.containsKey(at) && seen.add(at); at = above(at)) {
        walk.add(at);
      }
      if (walk.contains(at)) {
        found = true;
        breakCycle(walk.subList(walk.indexOf(at), walk.size()));
      }
    }
    return found;
  }

  private void breakCycle(List<String> cycle) {
    List<String> oursAlone =
        cycle.stream().filter(id -> !Objects.equals(parents.get(id), theirs.parent(id))).toList();
    List<String> theirsAlone = cycle.stream().filter(id -> !isOurs(id)).toList();
    boolean takeTheirs =
        conflicts.raise(
            new Conflict(
                "cycle " + Collections.min(cycle),
                "Parent cycle",
                describe(oursAlone, ours),
                describe(theirsAlone, theirs)));
    List<String> losers = takeTheirs ? oursAlone : theirsAlone;
    (losers.isEmpty() ? cycle : losers).forEach(this::giveWay);
  }

  private String describe(List<String> moved, Version side) {
    return moved.stream()
        .map(id -> side.name(id) + " under " + side.name(above(id)))
        .collect(Collectors.joining(", "));
  }

  private boolean isOurs(String id) {
    return Objects.equals(parents.get(id), ours.parent(id));
  }

  private String above(String id) {
    return Ids.head(requireNonNull(parents.get(id)));
  }

  private boolean isThere(String id) {
    return id.equals(root) || parents.containsKey(id);
  }
}
