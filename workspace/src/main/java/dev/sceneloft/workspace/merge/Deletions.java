package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Decides what becomes of the subtrees that one side deleted. Each goes or stays whole, and is a
 * conflict if the other side changed it, put something in it or wired something to it.
 */
final class Deletions {

  /** Each deleted node, with the top of the subtree that it went with. */
  private final Map<String, String> tops = new HashMap<>();

  private final Map<String, String> objections = new LinkedHashMap<>();
  private final Set<String> saved = new HashSet<>();

  Deletions(Version base, Version deleter, Version keeper, boolean byUs, Conflicts conflicts) {

    for (SceneFile.Entry entry : base.file.entries()) {
      if (!deleter.has(entry.id())) {
        tops.put(
            entry.id(),
            tops.getOrDefault(Ids.head(requireNonNull(base.parent(entry.id()))), entry.id()));
      }
    }
    if (!tops.isEmpty()) {
      Use.allBy(keeper, base).forEach(use -> object(Ids.head(use.target()), use.why()));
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

  private void object(String id, String why) {
    String top = tops.get(id);
    if (top != null) {
      objections.putIfAbsent(top, why);
    }
  }
}
