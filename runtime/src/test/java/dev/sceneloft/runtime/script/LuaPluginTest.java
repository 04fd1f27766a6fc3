package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.world.NodeEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

class LuaPluginTest extends InProject {
  private record Gust(double speed) implements NodeEvent {
    @Override
    public String eventName() {
      return "onGust";
    }
  }

  @BeforeEach
  void addPlugin() {
    LuaPlugin wind =
        api -> {
          api.table("wind", "The air.")
              .function("speed(): number", "In m/s.", Access.LOCAL, (_, _) -> LuaValue.valueOf(4));
          api.componentGetter("fan", TestProject.Fan.TYPE);
          Members<ComponentHandle> fan = api.component(TestProject.Fan.TYPE);
          fan.action(
              "boost()", "Full power.", Access.WRITES, (handle, _) -> handle.set("force", 9));
          fan.action(
              "blow()",
              "Sends a gust.",
              Access.SHARED,
              (handle, _) -> handle.node().send(new Gust(7)));
          api.eventHook("onGust", Access.LOCAL, event -> LuaValue.valueOf(((Gust) event).speed()));
        };
    project
        .withFan()
        .withPlugin(wind)
        .scene("{'id': 'a', 'parent': 'main', 'components': {'Fan': {}}, " + running("fan") + "}");
  }

  private String whySerial(String source) {
    return ScriptInfo.inspect(project.script("fan", source).open(), "scripts/fan.lua").whySerial();
  }

  @Test
  void scriptsGetAPluginsTablesMethodsAndEvents() {
    project.script(
        "fan",
        """
        function update() node:fan():boost(); log(node:fan().force, wind.speed()); node:fan():blow() end
        function onGust(self, speed) log(self == node, speed) end
        """);
    assertThat(project.play(1))
        .map(line -> line.replace('\t', ' '))
        .containsExactly("9 4", "true 7");
  }

  @Test
  void whatAMemberTouchesDecidesWhetherAScriptIsIsolated() {
    assertThat(
            whySerial("function update() node:getcomponent('Fan'):boost(); log(wind.speed()) end"))
        .isNull();
    assertThat(whySerial("function update() node:getcomponent('Fan'):blow() end"))
        .isEqualTo("line 1 uses a component's blow");
    assertThat(
            whySerial(
                "defaults = { other = noderef() } function update() params.other:getcomponent('Fan'):boost() end"))
        .isEqualTo("line 1 may change another node, through boost");
  }

  @Test
  void completionKnowsAPluginsNamesAndOnlyWhereItIsInstalled() {
    assertThat(LuaApi.of(project.open().registry()).completions("wind."))
        .map(ApiEntry::usage)
        .containsExactly("wind.speed()");
    assertThat(LuaApi.of(Components.builtIn()).completions("node:fan")).isEmpty();
  }

  @Test
  void aPluginCannotReplaceAMember() {
    LuaPlugin twin = api -> api.node().action("destroy()", "", Access.LOCAL, (_, _) -> {});
    assertThatThrownBy(() -> LuaApi.of(Components.builtIn().with(twin)))
        .hasMessage("Node already has a member named destroy");
  }
}
