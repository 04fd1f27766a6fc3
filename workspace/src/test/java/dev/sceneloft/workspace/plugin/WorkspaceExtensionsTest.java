package dev.sceneloft.workspace.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.extension.Registration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkspaceExtensionsTest extends InWorkspace {
  private static final Preset LAMP = Preset.of("Lamp", PointLight.TYPE);

  @Test
  void oneRegistrationClosesWithoutTheOthers() {
    open("{'id': 'a', 'components': {'PointLight': {}}}");
    List<Registration> checks = new ArrayList<>();
    Registration plugin =
        extensions.install(registrar -> {
          registrar.addPreset(AddMenu.Group.CAMERAS_AND_LIGHTS, LAMP);
          checks.add(
              registrar.addCheck(
                  PointLight.TYPE, (_, node) -> node.report(Message.error("too bright"))));
        });
    assertThat(problems())
        .extracting(problem -> problem.message().text())
        .containsExactly("too bright");
    assertThat(extensions.addMenu().presets())
        .extracting(Preset::name)
        .containsSequence("Spot Light", "Lamp", "Particles");

    checks.getFirst().close();
    assertThat(problems()).isEmpty();
    run("add.Lamp");
    assertThat(workspace.history().undoStep().label()).isEqualTo("Add Lamp");
    plugin.close();
    assertThat(commands.has("add.Lamp")).isFalse();
  }

  @Test
  void aPluginThatFailsHalfwayLeavesNothingBehind() {
    open();
    List<Command> before = commands.all();
    assertThatThrownBy(() ->
            extensions.install(registrar -> {
              registrar.addPreset(AddMenu.Group.GAMEPLAY, LAMP);
              registrar.addCommand(_ -> Command.of("rival", "Rival", "Shortcut+D", () -> {}));
            }))
        .hasMessageContaining("rival is taken");
    assertThat(commands.all()).isEqualTo(before);
    assertThat(extensions.addMenu().presets()).doesNotContain(LAMP);
  }

  @Test
  void aCommandThatComesBackHasTheKeyThatTheUserGaveIt() {
    open();
    WorkspacePlugin plugin =
        registrar -> registrar.addCommand(_ -> Command.of("ping", "Ping", "F9", () -> {}));
    Registration first = extensions.install(plugin);
    commands.keymap().bind("ping", "F10");
    first.close();
    extensions.install(plugin);
    first.close();
    assertThat(commands.keymap().keyOf("ping")).isEqualTo("F10");
  }
}
