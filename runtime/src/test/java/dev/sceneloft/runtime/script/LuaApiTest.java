package dev.sceneloft.runtime.script;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.InProject;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Each call of the API, against values worked out by hand. */
class LuaApiTest extends InProject {
  private static final String PRELUDE =
      """
      local function spell(value)
        if type(value) == "number" then return tostring(math.floor(value * 1000 + 0.5) / 1000) end
        if type(value) == "userdata" and value.dot then return "(" .. spell(value.x) .. " " .. spell(value.y) .. " " .. spell(value.z) .. ")" end
        if type(value) == "userdata" and value.uid then return "#" .. value.uid end
        if type(value) ~= "table" then return tostring(value) end
        local items = {}
        for i, item in ipairs(value) do items[i] = spell(item) end
        return "[" .. table.concat(items, " ") .. "]"
      end
      local function show(...)
        local all = table.pack(...)
        for i = 1, all.n do all[i] = spell(all[i]) end
        log(table.concat(all, " "))
      end
      local pi, arm, gun, far = math.pi, find("Arm"), find("Gun"), find("Far")
      """;

  private List<String> probe(String code) {
    return project
        .withFan()
        .prefab(
            "Foe",
            "{'id': 'foe', 'name': 'Foe', 'position': [0, 7, 0]}",
            "{'id': 'eye', 'name': 'Eye'}")
        .file(
            "scripts/lib/util.lua",
            "loads = (loads or 0) + 1 return { twice = function(n) return 2 * n end }")
        .script(
            "tally",
            "defaults = { step = 2 } total, name = 0, 'mine' function add(n) total = total + n * params.step return node end")
        .scene(
            "{'id': 'me', 'name': 'Me', 'tags': ['a'], 'components': {'Fan': {'force': 4}, 'PointLight': {}}, "
                + running("probe")
                + "}",
            "{'id': 'arm', 'name': 'Arm', 'position': [5, 0, 0], 'rotation': [0, 90, 0], 'scale': [2, 2, 2], "
                + running("tally")
                + "}",
            "{'id': 'gun', 'name': 'Gun', 'parent': 'arm', 'position': [0, 0, -1], 'tags': ['a']}",
            "{'id': 'far', 'name': 'Far', 'position': [3, 12, 4]}",
            "{'id': 'warp', 'name': 'Warp', 'rotation': [20, 30, 40], 'scale': [-1, 2, 5]}",
            "{'id': 'bent', 'name': 'Bent', 'parent': 'warp', 'position': [1, 1, 1]}",
            "{'id': 'f1', 'prefab': 'prefabs/Foe.prefab.json', " + running("tally") + "}")
        .script("probe", PRELUDE + "function start(node) show((function() " + code + " end)()) end")
        .play(1);
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/lua-api-results.txt",
      delimiterString = " ==> ",
      quoteCharacter = '`')
  void aCallGivesItsWorkedOutValue(String code, String expected) {
    List<String> log = probe(code);
    assertThat(project.problems()).isEmpty();
    assertThat(log).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '`',
      textBlock =
          """
          node.x = 0 / 0 ==> finite numbers
          node.pos = vec3(1, math.huge, 1) ==> finite numbers
          node.x = "left" ==> takes a number
          node.worldX = 1 ==> "worldX" is read-only; these can be written: x, y, z
          node.postion = 1 ==> unknown Node field "postion"; the choices are: x, y, z, pos
          node.layer = "Ghots" ==> the choices are: Default, Ghosts
          node:getcomponent("Lamp") ==> the choices are: Animator, AudioSource, Camera
          node:getcomponent("Fan").power = 1 ==> the choices are: force, mode, label
          node:getcomponent("Fan").mode = "off" ==> one of steady, gusty
          spawn("friend") ==> the choices are: prefabs/Foe.prefab.json
          input.key("spcae") ==> space, enter
          input.button(3) ==> 0 (left)
          node.lookAt(far) ==> vector expected
          node.lookAt(vec3()) ==> with a colon
          arm:setParent(gun) ==> child of itself
          destroy(node.parent) ==> world root
          findScript("tally").kind = "x" ==> read-only
          game.timeScale = -1 ==> 0 or more
          tween(1, print, "bounce") ==> in, inOut, linear, out
          net.send("x", print) ==> cannot be sent
          require("lib/none") ==> scripts/lib/none.lua: no such file
          """)
  void aMistakeIsAnErrorThatNamesTheChoices(String code, String message) {
    assertThat(probe(code)).isEmpty();
    assertThat(project.problems())
        .singleElement()
        .asString()
        .startsWith("scripts/probe.lua:16: ")
        .contains(message)
        .endsWith("(node \"Me\")");
  }
}
