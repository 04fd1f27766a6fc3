package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.text.ValueDifference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits that are made to one running game, and the nodes whose simulated state is to be kept.
 */
final class LiveEdits {
  private static final int DECIMALS = 4;

  private final GameThread thread;
  private final Map<List<Object>, LiveValue> tunings = new LinkedHashMap<>();
  private final Set<String> settling = new LinkedHashSet<>();

  LiveEdits(GameThread thread) {
    this.thread = thread;
  }

  /** Starts a drag on the game as a frame shows it, with these nodes selected. */
  Gesture begin(Tree shown, Selection nodes) {
    // A game keeps transforms apart from the rest of a node's values, and edits read the rest.
    Draft posed = new Draft(shown.fork().snapshot());
    nodes
        .slots()
        .forEach(slot ->
            Pose.of(shown, slot)
                .toFields()
                .forEach((key, value) -> posed.put(slot, List.of(key), value)));
    Tree start = posed.result();
    Map<List<Object>, LiveValue> earlier = new LinkedHashMap<>(tunings);
    Map<List<Object>, LiveValue> undoing = new LinkedHashMap<>();
    return new Gesture() {
      @Override
      public void update(Edit edit) {
        Draft draft = new Draft(start);
        edit.writeTo(draft);
        List<LiveValue> made = LiveValue.in(draft.patch(), start, draft.tree());
        Map<List<Object>, LiveValue> sent = new LinkedHashMap<>(undoing);
        tunings.clear();
        tunings.putAll(earlier);
        for (LiveValue tuning : made) {
          undoing.put(tuning.key(), tuning.asIn(start));
          sent.put(tuning.key(), tuning);
          tunings.put(tuning.key(), tuning);
        }
        thread.post(game -> sent.values().forEach(tuning -> tuning.applyTo(game)));
      }

      @Override
      public void finish() {}
    };
  }

  void toggleSettling(Tree shown, Selection nodes) {
    Set<String> ids =
        nodes.withDescendants(shown).stream()
            .mapToObj(shown::id)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (isSettling(shown.id(nodes.lead()))) {
      settling.removeAll(ids);
    } else {
      settling.addAll(ids);
    }
  }

  boolean isSettling(String id) {
    return settling.contains(id);
  }

  /** What could be kept of the game as it ends, for the scene that it was started from. */
  List<PlayChange> playChanges(Tree scene, Tree last, Defaults defaults) {
    Map<List<Object>, List<LiveValue>> byField = new LinkedHashMap<>();
    tunings.values().stream()
        .filter(tuning -> tuning.id().isEmpty() || scene.slotOf(tuning.id()) != NodeTable.NONE)
        .forEach(tuning ->
            byField
                .computeIfAbsent(List.of(tuning.id(), tuning.path()), _ -> new ArrayList<>())
                .add(tuning));
    Stream<PlayChange> tuned =
        byField.values().stream()
            .flatMap(field -> Stream.ofNullable(tuned(scene, field, defaults)));
    return Stream.concat(
            tuned, settling.stream().flatMap(id -> Stream.ofNullable(settled(scene, last, id))))
        .toList();
  }

  private static @Nullable PlayChange tuned(Tree scene, List<LiveValue> field, Defaults defaults) {
    String id = field.getFirst().id();
    List<String> path = field.getFirst().path();
    Draft trial = new Draft(scene);
    field.forEach(tuning -> tuning.writeTo(trial));
    Value old = field.getFirst().valueIn(scene, defaults);
    Value now = field.getFirst().valueIn(trial.tree(), defaults);

    return Objects.equals(old, now)
        ? null
        : new PlayChange(
            (id.isEmpty() ? "The scene" : scene.data(scene.slotOf(id)).name())
                + ": "
                + Keys.describe(path)
                + new ValueDifference(old, now, "default").asChange(),
            field);
  }

  private static @Nullable PlayChange settled(Tree scene, Tree last, String id) {
    int slot = scene.slotOf(id);
    int live = last.slotOf(id);
    if (slot == NodeTable.NONE || live == NodeTable.NONE) {
      return null;
    }
    Pose pose = Pose.of(last, live);
    Pose old = Pose.of(scene, slot);
    boolean sameParent =
        slot == scene.root()
            || (last.parent(live) != NodeTable.NONE
                && last.id(last.parent(live)).equals(scene.id(scene.parent(slot))));
    Pose kept =
        sameParent
            ? pose
            : pose.fitting(
                Transforms.inverseWorld(scene, scene.parent(slot))
                    .mulAffine(Transforms.world(last, live)));
    List<LiveValue> state = new ArrayList<>();
    kept.toFields()
        .forEach((key, value) -> {
          Vec3 rounded = ((Vec3) value).map(number -> Numbers.round(number, DECIMALS));
          if (!rounded.equals(
              old.toFields().vector(key, rounded).map(number -> Numbers.round(number, DECIMALS)))) {
            state.add(new LiveValue(id, List.of(key), -1, rounded));
          }
        });
    Fields components = last.data(live).components();
    new Op.Put(id, List.of(Keys.COMPONENTS), scene.data(slot).components(), components)
        .leaves(_ -> false)
        .filter(leaf -> Keys.isComponentField(leaf.path()))
        .forEach(leaf -> state.add(new LiveValue(id, leaf.path(), -1, leaf.after())));
    return state.isEmpty()
        ? null
        : new PlayChange(
            scene.data(slot).name()
                + ": simulated "
                + state.stream()
                    .map(tuning -> Keys.describe(tuning.path()))
                    .collect(Collectors.joining(", ")),
            state);
  }
}
