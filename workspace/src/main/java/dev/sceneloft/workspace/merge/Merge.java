package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Sequences;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Two versions of a file, and the one that both came from. All three must be in canonical form. */
public record Merge(
    SceneFile base, SceneFile ours, SceneFile theirs, PrefabSource prefabs, Registry registry) {
  /** A merge that can read no prefab. */
  public Merge(SceneFile base, SceneFile ours, SceneFile theirs, Registry registry) {
    this(base, ours, theirs, PrefabSource.NONE, registry);
  }

  /** A merge of one of a project's files. */
  public Merge(SceneFile base, SceneFile ours, SceneFile theirs, Project project) {
    this(base, ours, theirs, new ProjectPrefabs(project), project.registry());
  }

  /** The same merge, of other versions. */
  public Merge with(SceneFile newBase, SceneFile newOurs) {
    return new Merge(newBase, newOurs, theirs, prefabs, registry);
  }

  /** The merged file, which is always valid, and the conflicts that were met. */
  public record Result(SceneFile file, List<Conflict> conflicts) {}

  /** Each conflict goes our way, unless its key is among {@code takeTheirs}. */
  public Result resolve(Set<String> takeTheirs) {
    Conflicts conflicts = new Conflicts(takeTheirs);
    Version old = new Version(base.rootedAs(ours.rootId()), prefabs);
    Reshapes reshapes =
        new Reshapes(
            old,
            new Version(ours, prefabs),
            new Version(theirs.rootedAs(ours.rootId()), prefabs),
            conflicts);
    Version mine = reshapes.ours();
    Version other = reshapes.theirs();
    Fields header =
        new ValueMerge(registry, conflicts, "", "The scene")
            .merge(base.header(), ours.header(), theirs.header());
    Map<String, Fields> nodes = mergeNodes(old, mine, other, conflicts);
    Map<String, String> parents = Parents.of(old, mine, other, nodes.keySet(), conflicts);

    Predicate<String> isKept = id -> parents.containsKey(id) || id.equals(ours.rootId());
    nodes.replaceAll((id, fields) ->
        Wires.withdraw(
            old.fields(id),
            fields,
            target ->
                !isKept.test(Ids.head(target))
                    && (leadsTo(mine, id, target) || leadsTo(other, id, target))));
    Map<String, List<String>> families = new LinkedHashMap<>();
    parents.forEach(
        (id, parent) -> families.computeIfAbsent(parent, _ -> new ArrayList<>()).add(id));
    List<SceneFile.Entry> entries = new ArrayList<>();
    entries.add(
        new SceneFile.Entry(ours.rootId(), null, requireNonNull(nodes.get(ours.rootId())), 0));
    families.forEach((parent, members) -> {
      Set<String> ordered =
          new LinkedHashSet<>(
              Sequences.merge(
                  old.children(parent),
                  mine.children(parent),
                  other.children(parent),
                  id -> parent.equals(parents.get(id))));
      ordered.addAll(members);
      // An instance that was unpacked has no inside to hang from.
      String kept =
          requireNonNull(nodes.get(Ids.head(parent))).has(Keys.PREFAB) ? parent : Ids.head(parent);
      ordered.forEach(id ->
          entries.add(
              new SceneFile.Entry(
                  id, kept.equals(ours.rootId()) ? null : kept, requireNonNull(nodes.get(id)), 0)));
    });
    return new Result(new SceneFile(ours.name(), header, entries).sorted(), conflicts.all());
  }

  /** Whether a side has a wire that works, so that only the merge could break it. */
  private static boolean leadsTo(Version side, String id, String target) {
    return side.has(id)
        && side.has(Ids.head(target))
        && References.targets(side.entry(id).fields()).contains(target);
  }

  private Map<String, Fields> mergeNodes(
      Version old, Version mine, Version other, Conflicts conflicts) {
    Deletions byUs = new Deletions(old, mine, other, true, conflicts);
    Deletions byThem = new Deletions(old, other, mine, false, conflicts);
    Map<String, Fields> nodes = new LinkedHashMap<>();
    for (Version side : List.of(mine, other)) {
      for (SceneFile.Entry entry : side.file.entries()) {
        String id = entry.id();
        if (!nodes.containsKey(id) && !byUs.removes(id) && !byThem.removes(id)) {
          Fields theirs = requireNonNullElse(other.fields(id), entry.fields());
          nodes.put(
              id,
              new ValueMerge(registry, conflicts, id, side.name(id))
                  .merge(old.fields(id), entry.fields(), theirs));
        }
      }
    }
    return nodes;
  }
}
