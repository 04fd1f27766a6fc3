package dev.sceneloft.workspace.compare;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.edit.RandomEdits;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest extends Editing {
  private static final SceneWriter WRITER = new SceneWriter(Components.builtIn());
  private static final String BASE =
      "{'id': 'r'}; {'id': 'room'}; {'id': 'door', 'parent': 'room', 'note': 'old'}; {'id': 'lamp', 'parent': 'room'}; {'id': 'hall'}";

  private SceneFile file(String nodes) {
    return WRITER.canonical(
        project.nodes("f.json", nodes.split(";", -1)).open().readScene("f.json"));
  }

  private static SceneFile file(Tree tree) {
    return WRITER.canonical(Collapse.toFile(tree, "f.json"));
  }

  private static String outline(SceneFile file) {
    return file.entries().stream()
        .skip(1)
        .map(entry ->
            entry.id()
                + (entry.parent() == null ? "" : "<" + entry.parent())
                + (entry.fields().has(Keys.NOTE) ? "=" + entry.fields().text(Keys.NOTE) : ""))
        .collect(Collectors.joining(" "));
  }

  static Stream<Arguments> conflicts() {
    String deleted = "{'id': 'r'}; {'id': 'hall'}";
    return Stream.of(
        Arguments.of(
            BASE.replace("old", "a"),
            BASE.replace("old", "b"),
            "door: note: ours \"a\", theirs \"b\"",
            "room door<room=a lamp<room hall",
            "room door<room=b lamp<room hall"),
        Arguments.of(
            BASE.replace("old", "a"),
            deleted,
            "room: ours changed door, theirs deleted",
            "room door<room=a lamp<room hall",
            "hall"),
        Arguments.of(
            deleted,
            BASE + "; {'id': 'rug', 'parent': 'lamp'}",
            "room: ours deleted, theirs put rug in it",
            "hall",
            "room door<room=old lamp<room rug<lamp hall"),
        Arguments.of(
            deleted,
            BASE.replace("'hall'}", "'hall', 'after': ['door']}"),
            "room: ours deleted, theirs wired hall to it",
            "hall",
            "room door<room=old lamp<room hall"),
        Arguments.of(
            BASE.replace("'hall'}", "'hall', 'parent': 'lamp'}"),
            BASE.replace("{'id': 'room'}", "{'id': 'room', 'parent': 'hall'}"),
            "Parent cycle: ours hall under lamp, theirs room under hall",
            "room door<room=old lamp<room hall<lamp",
            "hall room<hall door<room=old lamp<room"),
        Arguments.of(
            BASE.replace("'hall'}", "'hall', 'parent': 'lamp'}"),
            BASE.replace("'hall'}", "'hall', 'parent': 'door'}"),
            "hall: parent: ours lamp, theirs door",
            "room door<room=old lamp<room hall<lamp",
            "room door<room=old hall<door lamp<room"));
  }

  @ParameterizedTest
  @MethodSource("conflicts")
  void aConflictIsNamedAndGoesEitherWay(
      String ours, String theirs, String text, String forUs, String forThem) {
    Merge merge = new Merge(file(BASE), file(ours), file(theirs), Components.builtIn());
    Merge.Result result = merge.resolve(Set.of());
    assertThat(result.conflicts()).extracting(Conflict::describe).containsExactly(text);
    assertThat(outline(result.file())).isEqualTo(forUs);
    assertThat(outline(merge.resolve(Set.of(result.conflicts().getFirst().key())).file()))
        .isEqualTo(forThem);
  }

  @Test
  void aRenameOfAWiresTargetGivesWayToARewiring() {
    Function<String, SceneFile> wired =
        to -> file("{'id': 'r', " + runningWith("s", "'to': " + to) + "}");
    SceneFile rewired = wired.apply("{'node': 'b', 'name': 'B'}");
    Merge.Result result =
        new Merge(
                wired.apply("{'node': 'a', 'name': 'A'}"),
                wired.apply("{'node': 'a', 'name': 'Renamed'}"),
                rewired,
                Components.builtIn())
            .resolve(Set.of());
    assertThat(result).isEqualTo(new Merge.Result(rewired, List.of()));
  }

  private Tree edited(Tree base, Consumer<Document> edits) {
    Document branch = new Document(null, new Stored<>(new Revision(base, 0), FileStamp.MISSING));
    edits.accept(branch);
    return branch.tree();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void anyTwoBranchesMergeIntoOneTreeAndEachWithTheBaseIntoItself(long seed) {
    RandomEdits.prepare(project);
    document = opened();
    RandomEdits edits = new RandomEdits(project, seed);
    Random random = new Random(seed);
    for (int round = 0; round < 120; round++) {
      edits.make(document, 2);
      SceneFile base = file(tree());
      SceneFile ours = file(edited(tree(), branch -> edits.make(branch, 1 + random.nextInt(12))));
      SceneFile theirs = file(edited(tree(), branch -> edits.make(branch, 1 + random.nextInt(12))));
      assertThat(
              WRITER.canonical(
                  new Merge(base, base, theirs, Components.builtIn()).resolve(Set.of()).file()))
          .isEqualTo(theirs);
      assertThat(
              WRITER.canonical(
                  new Merge(base, ours, base, Components.builtIn()).resolve(Set.of()).file()))
          .isEqualTo(ours);
      Merge merge = new Merge(base, ours, theirs, Components.builtIn());
      Set<String> choices =
          merge.resolve(Set.of()).conflicts().stream()
              .map(Conflict::key)
              .filter(_ -> random.nextBoolean())
              .collect(Collectors.toSet());
      SceneFile merged =
          SceneReader.parse(
              WRITER.bytes(merge.resolve(choices).file()), "f.json", Components.builtIn());
      Set<String> ids =
          merged.entries().stream().map(SceneFile.Entry::id).collect(Collectors.toSet());
      Set<String> inOurs =
          ours.entries().stream().map(SceneFile.Entry::id).collect(Collectors.toSet());
      assertThat(ids)
          .containsAll(
              theirs.entries().stream().map(SceneFile.Entry::id).filter(inOurs::contains).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void editsToDifferentFieldsAreAllKept(long seed) {
    RandomEdits.prepare(project);
    document = opened();
    new RandomEdits(project, seed).make(document, 80);
    Tree base = tree();
    int[] all = base.subtree(base.root()).toArray();
    Random random = new Random(seed);
    List<List<String>> paths =
        List.of(
            List.of(Keys.NOTE),
            List.of(Keys.LAYER),
            Keys.component("UiElement", "text"),
            Keys.component("UiElement", "image"),
            Keys.param("x.lua", "a"),
            Keys.param("x.lua", "b"));
    for (int round = 0; round < 40; round++) {
      List<List<Edit>> sides = List.of(new ArrayList<>(), new ArrayList<>());
      Set<List<Object>> taken = new HashSet<>();
      for (int i = 0; i < 60; i++) {
        int slot = all[random.nextInt(all.length)];
        List<String> path = paths.get(random.nextInt(paths.size()));
        Value value = Value.of("v" + i);
        if (taken.add(List.of(slot, path))) {
          sides.get(random.nextInt(2)).add(Edit.of(draft -> draft.put(slot, path, value)));
        }
      }
      BiFunction<Tree, Integer, Tree> with =
          (tree, side) ->
              edited(tree, branch -> sides.get(side).forEach(edit -> branch.edit("", edit)));
      Merge.Result result =
          new Merge(
                  file(base),
                  file(with.apply(base, 0)),
                  file(with.apply(base, 1)),
                  Components.builtIn())
              .resolve(Set.of());
      assertThat(result.conflicts()).isEmpty();
      assertThat(WRITER.canonical(result.file()))
          .isEqualTo(file(with.apply(with.apply(base, 0), 1)));
    }
  }
}
