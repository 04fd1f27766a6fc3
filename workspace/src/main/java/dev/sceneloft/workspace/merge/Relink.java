package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One side unpacked an instance, gave it another prefab, or made an instance of a plain node. */
record Relink(String id, Version base, Version side, Version other) implements Reshape {
  @Override
  public String subject() {
    return id;
  }

  @Override
  public String action() {
    return unpacks() ? "unpacked" : "made it an instance of " + entry(side).text(Keys.PREFAB);
  }

  boolean unpacks() {
    return !entry(side).has(Keys.PREFAB);
  }

  /** Whether the other side's relink of this entry is the same one. Unpacking makes new ids. */
  boolean agreesWith(Relink theirs) {
    if (!unpacks() || !theirs.unpacks()) {
      return !SceneFile.differInPrefab(entry(side), entry(other));
    }
    return unpackedNodes().stream().allMatch(other::has)
        || theirs.unpackedNodes().stream().allMatch(side::has);
  }

  @Override
  public boolean takesAway(String path, boolean isOverride) {
    if (!Ids.isPath(path) || unpacks()) {
      return Ids.isPath(path);
    }
    Tree tree = side.instance(id);
    // With no uid, another path may only mean that the prefab was moved.
    return tree == null
        ? !isOverride || entry(base).has(Keys.PREFAB_UID)
        : tree.resolve(path) == NodeTable.NONE;
  }

  @Override
  public boolean deletesBelow(String parent) {
    return !unpacks() || Ids.isPath(parent);
  }

  @Override
  public @Nullable String objectionToEntry() {
    return swapsPrefab() || References.same(content(base), content(other))
        ? null
        : "changed " + other.name(id);
  }

  @Override
  public void overrule(Withdrawal theirs) {
    if (swapsPrefab()) {
      Reshape.super.overrule(theirs);
    } else {
      theirs.edit(id, fields -> placed(content(base), fields));
    }
  }

  @Override
  public void revert(Withdrawal own) {
    Tree tree = base.instance(id);
    Fields shown = tree == null ? entry(base) : tree.data(tree.root()).fields();
    // Unpacking writes out the prefab's own placement, which is no edit.
    own.edit(
        id,
        fields ->
            placed(
                entry(base),
                fields.map((key, value) -> value.equals(shown.get(key)) ? null : value)));
    own.withdrawUses(
        id, path -> Ids.isPath(path) && (tree == null || tree.resolve(path) == NodeTable.NONE));
    if (unpacks()) {
      unpackedNodes().forEach(own::drop);
    }
  }

  /** The new children that the prefab had, by their names; all of them if it cannot be read. */
  private List<String> unpackedNodes() {
    Tree tree = base.instance(id);
    Set<String> names =
        tree == null
            ? Set.of()
            : tree.children(tree.root())
                .mapToObj(slot -> tree.data(slot).name())
                .collect(Collectors.toSet());
    return side.children(id).stream()
        .filter(child -> !base.has(child) && (tree == null || names.contains(side.name(child))))
        .toList();
  }

  private boolean swapsPrefab() {
    return !unpacks() && entry(base).has(Keys.PREFAB);
  }

  /** An entry without its name and transform, which mean the same in an instance and outside. */
  private Fields content(Version version) {
    return entry(version).map((key, value) -> Keys.isPlacement(key) ? null : value);
  }

  private static Fields placed(Fields fields, Fields placement) {
    return fields
        .merge(placement.map((key, value) -> Keys.isPlacement(key) ? value : null))
        .sorted(Keys.ORDER);
  }

  private Fields entry(Version version) {
    return requireNonNull(version.fields(id));
  }
}
