package dev.sceneloft.workspace.compare;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InstanceMergeTest extends InProject {
  private static final SceneWriter WRITER = new SceneWriter(Components.builtIn());
  private static final String GUN =
      "{'id': 'g', 'name': 'Gun', 'prefab': 'prefabs/turret.prefab.json'%s}";
  private static final String SWITCH = "{'id': 'sw'%s}";
  private static final String CAP = "{'id': 'cap', 'parent': '%s'}";
  private static final String BASE =
      nodes(GUN.formatted(""), SWITCH.formatted(""), CAP.formatted("g/head"));
  private static final String UNPACKED =
      nodes(
          "{'id': 'g', 'name': 'Gun'}",
          "{'id': 'h2', 'name': 'Head', 'parent': 'g'}",
          "{'id': 'e2', 'name': 'Eye', 'parent': 'h2'}",
          "{'id': 'f2', 'name': 'Foot', 'parent': 'g'}",
          CAP.formatted("h2"),
          "{'id': 'sw'}");
  private static final String BEHEADED =
      nodes(GUN.formatted(", 'overrides': {'head': {'removed': true}}"), "{'id': 'sw'}");
  private static final String REPLACED =
      nodes(GUN.formatted("").replace("turret", "lamp"), "{'id': 'sw'}");

  private static String nodes(String... nodes) {
    return "{'id': 'r'};" + String.join(";", nodes);
  }

  private static String wire(String to) {
    return ", " + runningWith("s", "'to': {'node': '" + to + "'}");
  }

  private static String withSwitch(String nodes, String keys) {
    return nodes.replace("{'id': 'sw'}", SWITCH.formatted(keys));
  }

  private static List<String> usesOf(String part) {
    return List.of(
        BASE + ";{'id': 'hat', 'parent': 'g/%s'};{'id': 'pin', 'parent': 'hat'}".formatted(part),
        withSwitch(BASE, ", 'parent': 'g/" + part + "'"),
        withSwitch(BASE, wire("g/" + part)),
        withSwitch(BASE, ", 'after': ['g/" + part + "']"),
        BASE.replace("json'", "json', 'overrides': {'" + part + "': {'visible': false}}"));
  }

  @BeforeEach
  void writePrefabs() {
    project
        .script("s", "defaults = { to = noderef() }")
        .prefab("lamp", "{'id': 'l'}", "{'id': 'bulb'}")
        .prefab("big", "{'id': 'b', 'prefab': 'prefabs/turret.prefab.json'}")
        .prefab(
            "turret",
            "{'id': 't'}",
            "{'id': 'head', 'name': 'Head'}",
            "{'id': 'eye', 'name': 'Eye', 'parent': 'head'}",
            "{'id': 'foot', 'name': 'Foot'}");
  }

  private SceneFile file(String nodes) {
    return WRITER.canonical(
        project.nodes("f.json", nodes.split(";", -1)).open().readScene("f.json"));
  }

  private Merge merge(String base, String ours, String theirs) {
    return new Merge(file(base), file(ours), file(theirs), project.open());
  }

  private void checkIsWhole(SceneFile merged) {
    Project opened = project.open();
    assertThat(
            new Checker(opened, path -> ScriptInfo.inspect(opened, path), List.of()).check(merged))
        .isEmpty();
  }

  /** One conflict, whose choices give one side or the other exactly, whichever side is ours. */
  private void checkGoesEitherWay(String base, String one, String other) {
    for (Merge merge : List.of(merge(base, one, other), merge(base, other, one))) {
      Merge.Result forUs = merge.resolve(Set.of());
      assertThat(forUs.conflicts()).hasSize(1);
      SceneFile forThem = merge.resolve(Set.of(forUs.conflicts().getFirst().key())).file();
      assertThat(text(forUs.file())).isEqualTo(text(merge.ours()));
      assertThat(text(forThem)).isEqualTo(text(merge.theirs()));
      checkIsWhole(forUs.file());
      checkIsWhole(forThem);
    }
  }

  private static String text(SceneFile file) {
    return new String(WRITER.bytes(file), UTF_8)
        .replaceAll(",\\s*\"scripts\": \\{\\s*\"scripts/s.lua\": \\{}\\s*}", "");
  }

  static Stream<Arguments> clashes() {
    return Stream.of(UNPACKED, BEHEADED, REPLACED)
        .flatMap(reshaped ->
            Stream.of("head", "eye")
                .flatMap(part -> usesOf(part).stream())
                .map(use -> Arguments.of(reshaped, use)));
  }

  @ParameterizedTest
  @MethodSource("clashes")
  void takingAwayAPartAgainstAUseOfItOrOfWhatIsBelowItIsAConflict(String reshaped, String use) {
    checkGoesEitherWay(BASE, reshaped, use);
  }

  @Test
  void whatHungFromARemovedPartGoesOrStaysWithIt() {
    String edited = BASE.replace("'cap',", "'cap', 'note': 'mine',");
    checkGoesEitherWay(BASE, BEHEADED, edited);
    checkGoesEitherWay(BASE, REPLACED, edited);
  }

  @Test
  void wiresThatFollowedAnUnpackingGoBackWithIt() {
    String base = withSwitch(BASE, wire("g/eye"));
    checkGoesEitherWay(
        base, withSwitch(UNPACKED, wire("e2")), base + ";{'id': 'hat', 'parent': 'g/foot'}");
  }

  @Test
  void twoSidesThatReshapeOneInstanceGiveOneOfThemAndNeverBoth() {
    checkGoesEitherWay(BASE, UNPACKED, UNPACKED.replace("2", "3"));
    checkGoesEitherWay(BASE, UNPACKED, REPLACED);
    assertThat(merge(BASE, UNPACKED, UNPACKED).resolve(Set.of()).conflicts()).isEmpty();
  }

  @Test
  void becomingAnInstanceGoesOrStaysWhole() {
    String base = withSwitch(UNPACKED, wire("e2"));
    String instance = nodes(GUN.formatted(""), SWITCH.formatted(wire("g/eye")));
    checkGoesEitherWay(base, instance, base.replace("'Gun'", "'Gun', 'note': 'mine'"));
    checkGoesEitherWay(base, instance, base.replace("'Foot'", "'Leg'"));
  }

  @Test
  void aDeletionThatWinsLeavesNoNewWireDangling() {
    checkGoesEitherWay(BASE, nodes("{'id': 'sw'}"), withSwitch(BASE, wire("g/eye")));
    checkGoesEitherWay(
        BASE,
        nodes("{'id': 'sw'}"),
        withSwitch(BASE, ", 'after': ['hat']") + ";{'id': 'hat', 'parent': 'cap'}");
  }

  @Test
  void usesOfPartsThatAreStillThereMergeWithoutAConflict() {
    for (String reshaped : List.of(BEHEADED, BASE.replace("turret", "big"))) {
      for (String use : usesOf("foot")) {
        Merge.Result result = merge(BASE, reshaped, use).resolve(Set.of());
        assertThat(result.conflicts()).isEmpty();
        assertThat(text(result.file())).contains("foot");
        checkIsWhole(result.file());
      }
    }
  }

  @Test
  void anInstanceThatOneSideUnpacksMayBeMovedByTheOther() {
    String moved = "'Gun', 'position': [1, 2, 3]";
    assertThat(text(merge(BASE, UNPACKED, BASE.replace("'Gun'", moved)).resolve(Set.of()).file()))
        .isEqualTo(text(file(UNPACKED.replace("'Gun'", moved))));
  }

  @Test
  void whereThePrefabCannotBeReadAnyPartMayBeBelowTheRemovedOne() {
    Merge blind =
        new Merge(
            file(BASE),
            file(BEHEADED),
            file(withSwitch(BASE, wire("g/eye"))),
            Components.builtIn());
    assertThat(blind.resolve(Set.of()).conflicts())
        .extracting(Conflict::describe)
        .containsExactly("Gun/head: ours deleted, theirs wired sw to it");
  }
}
