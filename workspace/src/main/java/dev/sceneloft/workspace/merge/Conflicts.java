package dev.sceneloft.workspace.merge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects conflicts, and says how each is settled. */
final class Conflicts {
  private final Set<String> takeTheirs;
  private final Map<String, Conflict> found = new LinkedHashMap<>();

  Conflicts(Set<String> takeTheirs) {
    this.takeTheirs = takeTheirs;
  }

  /** Notes a conflict. True if it goes their way. */
  boolean raise(Conflict conflict) {
    found.putIfAbsent(conflict.key(), conflict);
    return takeTheirs.contains(conflict.key());
  }

  List<Conflict> all() {
    return List.copyOf(found.values());
  }
}
