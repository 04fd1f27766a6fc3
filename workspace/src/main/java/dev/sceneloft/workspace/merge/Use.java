package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that one side did to a node, or that needs it, and that goes if the node does.
 *
 * @param target the node's id path
 * @param why what was done, such as {@code put Hat in it}
 */
record Use(String target, boolean isOverride, String why) {
  /** All that a side did, in the order of its file. */
  static List<Use> allBy(Version side, Version base) {
    List<Use> uses = new ArrayList<>();
    for (SceneFile.Entry entry : side.file.entries()) {
      String id = entry.id();
      String parent = side.parent(id);
      Fields before = base.fields(id);
      if (parent != null && !parent.equals(base.parent(id))) {
        uses.add(new Use(id, false, "moved " + side.name(id)));
        uses.add(new Use(parent, false, "put " + side.name(id) + " in it"));
      }
      if (!References.same(before, entry.fields())) {
        uses.add(new Use(id, false, "changed " + side.name(id)));
        Wires.added(before, entry.fields())
            .forEach(to -> uses.add(new Use(to, false, "wired " + side.name(id) + " to it")));
        Fields old = requireNonNullElse(before, Fields.EMPTY).fields(Keys.OVERRIDES);
        entry
            .fields()
            .fields(Keys.OVERRIDES)
            .forEach((inner, override) -> {
              if (!References.same(old.get(inner), override) && !PartRemoval.removes(override)) {
                String part = Ids.join(id, inner);
                uses.add(new Use(part, true, "changed " + side.name(part)));
              }
            });
      }
    }
    return uses;
  }
}
