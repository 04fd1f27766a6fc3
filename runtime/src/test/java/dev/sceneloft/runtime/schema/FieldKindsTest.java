package dev.sceneloft.runtime.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldKindsTest extends InProject {
  private Patrol loaded(String fields) {
    Tree tree = project.withPatrol().scene("{'id': 'a', " + Patrol.with(fields) + "}").load();
    return Patrol.TYPE.in(tree.data(tree.slotOf("a")).components());
  }

  private String savedFlat() {
    return project.saved(project.load()).replaceAll("\\s", "").replace('"', '\'');
  }

  @Test
  void aFileFillsEveryKindOfField() {
    assertThat(
            loaded(
                """
                'leader': {'node': 'main'}, 'laps': 20, 'bounds': {'max': 7}, 'pauses': [1, -2, 3],
                'points': [[1, 2, 3]], 'stops': [{'pace': 'RUN', 'watch': [{'name': 'Door'}]}, {}]
                """))
        .isEqualTo(
            new Patrol(
                Ref.to("main", null),
                Ref.UNWIRED,
                9,
                false,
                new Patrol.Bounds(-5, 7, Ref.UNWIRED),
                List.of(
                    new Patrol.Stop(
                        Ref.UNWIRED, Patrol.Pace.RUN, "", "", List.of(Ref.to(null, "Door"))),
                    new Patrol.Stop()),
                List.of(1.0, 0.0, 3.0),
                List.of(new Vec3(1, 2, 3))));
  }

  @Test
  void savingOrdersNestedKeysDropsDefaultsAndKeepsUnknownKeys() {
    loaded(
        """
        'stops': [{'zz': 1, 'pace': 'walk', 'label': 'x', 'at': {'name': 'M', 'node': 'main'}}, {'at': {}}],
        'bounds': {'min': -5}, 'leader': {}, 'laps': 2.0
        """);
    assertThat(savedFlat())
        .contains(
            "'Patrol':{'laps':2,'stops':[{'at':{'node':'main','name':'M'},'label':'x','zz':1},{}]}");
    String saved = project.saved(project.load());
    assertThat(project.file(TestProject.SCENE, saved).saved(project.load())).isEqualTo(saved);
  }

  @Test
  void anOverridePinsOneFieldOfARecordAndInheritsTheOthers() {
    project
        .withPatrol()
        .prefab("p", "{'id': 'p', " + Patrol.with("'bounds': {'min': 1, 'max': 2}") + "}")
        .scene(
            "{'id': 'a', 'prefab': 'prefabs/p.prefab.json', "
                + Patrol.with("'bounds': {'max': 5}")
                + "}");
    Tree tree = project.load();
    assertThat(Patrol.TYPE.in(tree.data(tree.slotOf("a")).components()).bounds())
        .isEqualTo(new Patrol.Bounds(1, 5, Ref.UNWIRED));
    assertThat(savedFlat()).contains("'bounds':{'max':5}");
  }

  @Test
  void aBadValueIsNamedByItsPathAndLine() {
    assertThatThrownBy(() -> loaded("'stops': [{},\n{'watch': [{}, 4]}]"))
        .hasMessageContaining("main.scene.json:3")
        .hasMessageContaining("\"stops[2].watch[2]\" must be a reference");
    assertThatThrownBy(() -> loaded("'laps': 2.5"))
        .hasMessageContaining("\"laps\" must be a whole number, not 2.5");
    assertThatThrownBy(() -> loaded("'bounds': 3"))
        .hasMessageContaining("\"bounds\" must be a record {min, max, home}, not 3");
    assertThatThrownBy(() -> loaded("'leader': {'id': 'a'}"))
        .hasMessageContaining("\"leader\" must be a reference");
  }

  @Test
  void aFieldIsShownOnlyWhileItsConditionHolds() {
    Field bounds = Patrol.TYPE.descriptor().field("bounds");
    assertThat(bounds.isShown(Fields.EMPTY)).isFalse();
    assertThat(bounds.isShown(Fields.of("bounded", Value.of(true)))).isTrue();
  }

  public record Misspelt(Patrol.Pace pace, @ShowIf(field = "pace", is = "fly") double height) {
    public Misspelt() {
      this(Patrol.Pace.WALK, 0);
    }
  }

  public record Endless(List<Endless> more) {
    public Endless() {
      this(List.of());
    }
  }

  public record Unsupported(List<Float> values) {
    public Unsupported() {
      this(List.of());
    }
  }

  @Test
  void aBadDeclarationIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ComponentType<>(Misspelt.class))
        .withMessage("@ShowIf on Misspelt.height has [fly], but pace is one of [walk, run]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ComponentType<>(Endless.class))
        .withMessageContaining("cannot contain itself");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ComponentType<>(Unsupported.class))
        .withMessageContaining("Unsupported.values");
  }
}
