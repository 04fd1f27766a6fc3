package dev.sceneloft.runtime.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.testing.TestProject;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ComponentFieldsTest extends InProject {
  /** Runs Lua with {@code c} as a Patrol whose references lead to the node b. */
  private List<String> run(String body) {
    project
        .withPatrol()
        .script("s", "function start() local c = node:getcomponent('Patrol')\n" + body + "\nend")
        .prefab("p", "{'id': 'p', " + Patrol.with("'bounds': {'min': 1}") + "}")
        .scene(
            "{'id': 'a', 'prefab': 'prefabs/p.prefab.json', "
                + Patrol.aimedAt("b")
                + ", "
                + TestProject.running("s")
                + "}",
            "{'id': 'b', 'components': {'PointLight': {'range': 3}}}");
    return project.play(1);
  }

  private String error(String body) {
    run(body);
    return String.join("\n", project.problems());
  }

  @Test
  void aReferenceReadsAsALiveHandleAtAnyDepth() {
    assertThat(
            run(
                """
                local b, stop = find('b'), c.stops[1]
                log(c.leader == b and c.bounds.home == b and stop.at == b and stop.watch[1] == b)
                c.lamp = b; log(c.lamp.range)
                c.leader = nil; log(c.leader)
                b:destroy(); log(stop.at); log(#stop.watch)
                """))
        .containsExactly("true", "3", "nil", "nil", "1");
  }

  @Test
  void writesToATableReachTheComponent() {
    assertThat(
            run(
                """
                c.bounds.max = 8; log(c.bounds.min .. ' ' .. c.bounds.max)
                local stops = c.stops
                local first = stops[1]
                table.insert(stops, 1, {label = 'new', at = node})
                first.label = 'old'
                table.insert(first.watch, node)
                log(c.stops[1].label .. ' ' .. c.stops[2].label .. ' ' .. #c.stops[2].watch)
                stops[1], stops[2] = stops[2], stops[1]
                log(table.remove(stops).label .. ' ' .. #c.stops .. ' ' .. c.stops[1].at.name)
                c.pauses = {3, 1, 2}; table.sort(c.pauses); log(table.concat(c.pauses, ','))
                c.points = {vec3(1, 2, 3), {4, 5, 6}}; log(c.points[2].y)
                """))
        .containsExactly("1 8", "new old 2", "new 1 b", "1,2,3", "5");
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void assigningARecordGivesWhatItLeavesOutItsDefaultAndNotThePrefabsValue() {
    assertThat(run("c.bounds = {max = 2}; log(c.bounds.min); log(c.bounds.home)"))
        .containsExactly("-5", "nil");
  }

  @Test
  void aWriteThatCannotCountIsAnError() {
    assertThat(error("c.laps = 1.5")).contains("Patrol.laps: it takes a whole number, not 1.5");
    assertThat(error("c.stops = {{}, {watch = {7}}}"))
        .contains("Patrol.stops[2].watch[1]: it takes a node or nil, not 7");
    assertThat(error("c.stops[1].pase = 'run'")).contains("unknown Patrol.stops[1] field \"pase\"");
    assertThat(error("c.stops[5] = {}")).contains("index must be from 1 to 2, not 5");
    assertThat(error("c.stops = {label = 'x'}"))
        .contains("it takes a list, not a table with the key label");
    assertThat(error("local old = c.stops; c.stops = {}; old[1].label = 'x'"))
        .contains("Patrol.stops has changed since this table was read");
  }

  @Test
  void aScriptThatReadsAReferenceOrATableRunsSerially() {
    Registry registry = project.withPatrol().open().registry();
    Function<String, String> whySerial =
        body ->
            new ScriptFile(
                    "s.lua",
                    "function update() local c = node:getcomponent('Patrol'); " + body + " end")
                .reach(LuaApi.of(registry), List.of())
                .whySerial();
    assertThat(whySerial.apply("c.laps = c.laps + 1")).isNull();
    assertThat(whySerial.apply("c.leader.x = 1")).contains("leader");
    assertThat(whySerial.apply("c.bounds.min = 1")).contains("bounds");
  }
}
