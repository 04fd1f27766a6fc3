package dev.sceneloft.runtime.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides what becomes of the subtrees that one side deleted. Each goes or stays whole, and is a
 * conflict if the other side changed it, put something in it or wired something to it.
 */
final class Deletions {
  private final Version base;
  private final Version keeper;

  /** Each deleted node, with the top of the subtree that it went with. */
  private final Map<String, String> tops = new HashMap<>();

  private final Map<String, String> objections = new LinkedHashMap<>();
  private final Set<String> saved = new HashSet<>();

  Deletions(Version base, Version deleter, Version keeper, boolean byUs, Conflicts conflicts) {
    this.base = base;
    this.keeper = keeper;
    for (SceneFile.Entry entry : base.file.entries()) {
      if (!deleter.has(entry.id())) {
        tops.put(
            entry.id(),
            tops.getOrDefault(Ids.head(requireNonNull(base.parent(entry.id()))), entry.id()));
      }
    }
    if (!tops.isEmpty()) {
      keeper.file.entries().forEach(this::examine);
    }
    objections.forEach((top, why) -> {
      if (conflicts.raise(
              new Conflict(
                  "delete " + top + byUs,
                  base.name(top),
                  byUs ? "deleted" : why,
                  byUs ? why : "deleted"))
          == byUs) {
        saved.add(top);
      }
    });
  }

  boolean removes(String id) {
    return tops.containsKey(id) && !saved.contains(tops.get(id));
  }

  private void examine(SceneFile.Entry entry) {
    String id = entry.id();
    String parent = keeper.parent(id);
    Fields before = base.fields(id);
    if (parent != null && !parent.equals(base.parent(id))) {
      object(id, "moved " + keeper.name(id));
      object(Ids.head(parent), "put " + keeper.name(id) + " in it");
    }
    if (!References.same(before, entry.fields())) {
      object(id, "changed " + keeper.name(id));
      List<String> wired = References.targets(requireNonNullElse(before, Fields.EMPTY));
      References.targets(entry.fields()).stream()
          .filter(target -> !wired.contains(target))
          .forEach(target -> object(Ids.head(target), "wired " + keeper.name(id) + " to it"));
    }
  }

  private void object(String id, String why) {
    String top = tops.get(id);
    if (top != null) {
      objections.putIfAbsent(top, why);
    }
  }
}
