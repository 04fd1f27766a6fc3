package dev.sceneloft.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.compare.Changes;
import dev.sceneloft.workspace.export.Manifest;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.play.PlayChange;
import dev.sceneloft.workspace.task.Progress;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the editor does for a reference in a param, it does for one anywhere in a component. */
class ComponentReferencesTest extends InWorkspace {
  private static final String GUARD = "prefabs/guard.prefab.json";
  private static final List<String> STOPS = Keys.component("Patrol", "stops");
  private static final List<String> BOUNDS = Keys.component("Patrol", "bounds");

  @BeforeEach
  void makePrefab() {
    project
        .withPatrol()
        .prefab("guard", "{'id': 'g', " + Patrol.aimedAt("post") + "}", "{'id': 'post'}");
  }

  private Tree tree() {
    return workspace.active().tree();
  }

  private List<String> targets(int slot) {
    return Patrol.referencesOf(tree().data(slot)).stream().map(Ref::node).toList();
  }

  private void openPair() {
    open("{'id': 'a', " + Patrol.aimedAt("b") + "}", "{'id': 'b', 'parent': 'a'}");
  }

  private void openInstance() {
    open("{'id': 'i', 'prefab': '" + GUARD + "'}", "{'id': 'out'}");
  }

  private SceneFile file(String... nodes) {
    return project
        .nodes(
            "version.json",
            Stream.concat(Stream.of("{'id': 'main'}"), Stream.of(nodes)).toArray(String[]::new))
        .open()
        .readScene("version.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"duplicate", "copy paste"})
  void aCopyLeadsToItsOwnChild(String commands) {
    openPair();
    workspace.active().select(nodes("a"));
    List.of(commands.split(" ")).forEach(this::run);
    int copy = workspace.active().selection().lead();
    assertThat(targets(copy)).containsOnly(tree().id(tree().firstChild(copy))).doesNotContain("b");
  }

  @Test
  void renamingTheTargetRefreshesEachNameAndUsedByListsEachField() {
    openPair();
    workspace.active().edit("Rename", TreeEdits.rename(nodes("b").lead(), "Gate"));
    assertThat(Patrol.referencesOf(tree().data(nodes("a").lead())))
        .extracting(Ref::name)
        .containsOnly("Gate");
    assertThat(new Wiring(tree()).into(nodes("b")::contains))
        .extracting(Wiring.Link::label)
        .containsExactly("Patrol.leader", "Patrol.bounds.home", "Patrol.stops", "Patrol.stops");
  }

  @Test
  void savingAsAPrefabMakesOverridesOfWhatLeadsOutAndRedirectsWhatLeadsIn() {
    open(
        "{'id': 'a', " + Patrol.aimedAt("out") + "}",
        "{'id': 'b', 'parent': 'a'}",
        "{'id': 'out', " + Patrol.aimedAt("b") + "}");
    workspace.prefabs().save(nodes("a").lead(), "prefabs");
    settle();
    assertThat(project.read("prefabs/a.prefab.json"))
        .containsIgnoringWhitespaces("\"Patrol\": {\"stops\": [{}]}");
    assertThat(targets(nodes("a").lead())).containsOnly("out");
    assertThat(targets(nodes("out").lead())).containsOnly("a/b");
  }

  @Test
  void unpackingLeadsToTheFreedPart() {
    openInstance();
    workspace.active().restructure("Unpack", Unpacking.of(nodes("i")));
    settle();
    assertThat(targets(nodes("i").lead()))
        .containsOnly(tree().id(tree().firstChild(nodes("i").lead())))
        .doesNotContain("i/post");
  }

  @Test
  void applyingMovesEachFieldOfARecordAloneAndKeepsWhatLeadsOut() {
    openInstance();
    set("i", Keys.below(BOUNDS, "max"), Value.of(9));
    set("i", Keys.below(BOUNDS, "home"), Ref.to("out", "out"));
    set(
        "i",
        STOPS,
        Value.list(
            List.of(Fields.of("label", Value.of("new")).with("at", Ref.to("i/post", "post")))));
    workspace
        .prefabs()
        .apply(PrefabOverride.of(tree(), nodes("i").lead()).toList(), PrefabLevel.of(tree(), "i"));
    settle();
    Tree prefab = project.load(GUARD);
    Patrol applied = Patrol.TYPE.in(prefab.data(prefab.root()).components());
    assertThat(applied.bounds()).isEqualTo(new Patrol.Bounds(-5, 9, Ref.to("post", "post")));
    assertThat(applied.stops())
        .containsExactly(
            new Patrol.Stop(Ref.to("post", "post"), Patrol.Pace.WALK, "", "new", List.of()));
    assertThat(PrefabOverride.of(tree(), nodes("i").lead()))
        .extracting(PrefabOverride::text)
        .containsExactly("i: Patrol.bounds.home = \"out\"");
  }

  @Test
  void aPastedComponentReplacesAllOfAPrefabsRecord() {
    open(
        "{'id': 'i', 'prefab': '" + GUARD + "'}",
        "{'id': 'a', " + Patrol.with("'bounds': {'max': 9}") + "}");
    clipboard =
        ClipboardContent.ofPart(tree().data(nodes("a").lead()), Keys.COMPONENTS, "Patrol")
            .text(project.open().registry());
    workspace.active().select(nodes("i"));
    run("paste");
    assertThat(Patrol.TYPE.in(tree().data(nodes("i").lead()).components()).bounds())
        .isEqualTo(new Patrol.Bounds(-5, 9, Ref.UNWIRED));
  }

  @Test
  void aMergeJoinsTheFieldsOfARecordAndSeesANewReferenceToADeletedNode() {
    open();
    Function<String, SceneFile> with =
        fields -> file("{'id': 'a', " + Patrol.with(fields) + "}", "{'id': 'b'}");
    assertThat(
            new Merge(
                    with.apply("'bounds': {'min': 1}"),
                    with.apply(""),
                    with.apply("'bounds': {'min': 1, 'max': 2}"),
                    project.open())
                .resolve(Set.of()))
        .satisfies(result -> assertThat(result.conflicts()).isEmpty())
        .extracting(result -> result.file().entries().get(1).fields().at(BOUNDS))
        .isEqualTo(Fields.of("max", Value.of(2)));
    assertThat(
            new Merge(
                    with.apply(""),
                    file("{'id': 'a', " + Patrol.with("") + "}"),
                    with.apply("'stops': [{'watch': [{'node': 'b'}]}]"),
                    project.open())
                .resolve(Set.of())
                .conflicts())
        .extracting(Conflict::describe)
        .containsExactly("b: ours deleted, theirs wired a to it");
  }

  @Test
  void aDiffNamesTheValueInsideARecordOrAList() {
    open();
    assertThat(
            Changes.between(
                file("{'id': 'a', " + Patrol.with("'stops': [{}, {'label': 'x'}]") + "}"),
                file(
                    "{'id': 'a', "
                        + Patrol.with("'bounds': {'max': 6}, 'stops': [{}, {'label': 'y'}]")
                        + "}"),
                project.open().registry()))
        .containsExactlyInAnyOrder(
            "a: Patrol.bounds.max 5 -> 6", "a: Patrol.stops[2].label \"x\" -> \"y\"");
  }

  @Test
  void checkNamesThePathOfEachFaultAndLeavesAPrefabsSlotsToItsInstances() {
    project.prefab("open", "{'id': 'o', " + Patrol.with("'stops': [{}]") + "}");
    open(
        "{'id': 'a', "
            + Patrol.with(
                "'lamp': {'node': 'a'}, 'stops': [{'at': {'node': 'a'}, 'sound': 'no.wav', 'watch': [{'node': 'lost'}], 'odd': 1}]")
            + "}",
        "{'id': 'i', 'prefab': 'prefabs/open.prefab.json'}",
        "{'id': 'j', 'prefab': '" + GUARD + "', 'overrides': {'post': {'removed': true}}}");
    assertThat(problems())
        .extracting(problem -> problem.message().text())
        .satisfiesExactlyInAnyOrder(
            text ->
                assertThat(text)
                    .isEqualTo("Patrol.lamp is wired to \"a\", which has no PointLight"),
            text -> assertThat(text).startsWith("Patrol.stops[1].sound: ").contains("no.wav"),
            text -> assertThat(text).startsWith("Patrol.stops[1].watch is wired to \"lost\""),
            text -> assertThat(text).startsWith("unknown Patrol.stops[1] field \"odd\""),
            text -> assertThat(text).isEqualTo("the required slot Patrol.stops[1].at is empty"),
            text -> assertThat(text).startsWith("Patrol.stops[1].at is wired to \"post\""));
  }

  @Test
  void aPathInAListOfRecordsFollowsItsFileAndShipsIt() {
    project.file("step.wav", "").file(".gitignore", "sounds/\n");
    open(
        "{'id': 'a', "
            + Patrol.with("'stops': [{'sound': 'step.wav', 'label': 'step.wav'}]")
            + "}");
    workspace.assetEdits().move("step.wav", "sounds/step.wav");
    settle();
    assertThat(value("a", STOPS))
        .isEqualTo(
            Value.list(
                List.of(
                    Fields.of("sound", Value.of("sounds/step.wav"))
                        .with("label", Value.of("step.wav")))));
    assertThat(Manifest.of(project.open(), Manifest.Unsaved.NONE, new Progress()).paths())
        .contains("sounds/step.wav");
  }

  @Test
  void nestedValuesAndReferencesAreEditedDuringPlayAndKept() {
    project.script(
        "s",
        "function update(node) local c = node:getcomponent('Patrol') node.x = c.bounds.max + (c.stops[1] and c.stops[1].at.x or 0) end");
    open(
        "{'id': 'a', " + Patrol.with("") + ", " + TestProject.running("s") + "}",
        "{'id': 'b', 'position': [100, 0, 0]}");
    workspace.launcher().start();
    awaitFrame(1);
    set("a", Keys.below(BOUNDS, "max"), Value.of(7));
    set("a", STOPS, Value.list(List.of(Fields.of("at", Ref.to("b", "b")))));
    ui.await(() -> xOfA() == 107);
    workspace.play().stop();
    List<PlayChange> offered = workspace.play().playChanges(workspace.active().document());
    assertThat(offered)
        .extracting(PlayChange::text)
        .hasSize(2)
        .contains("a: Patrol.bounds.max 5 -> 7");
    workspace.active().edit("Keep", PlayChange.keep(offered));
    assertThat(project.saved(tree())).contains("\"max\": 7", "\"at\": {\"node\": \"b\"");
  }
}
