package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.Tool;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** The Scene view's tools, directions and overlays. */
public final class ViewCommands {
  /** Command ids for menus, with "-" for a separator. */
  public static final String SIDES =
      "view.top view.bottom view.front view.back view.right view.left - orthographic";

  public static final String OVERLAYS =
      "grid ranges wires preview effects - empties sun - shading.lit shading.unlit shading.wireframe";

  private final Context context;
  private final ActiveScene active;
  private final ViewState state;

  ViewCommands(Context context, ActiveScene active, ViewState state) {
    this.context = context;
    this.active = active;
    this.state = state;
  }

  void register() {
    for (Tool tool : Tool.values()) {
      toggle(
          "tool." + tool.name().toLowerCase(Locale.ROOT),
          tool.title(),
          "WERT".substring(tool.ordinal(), tool.ordinal() + 1),
          () -> state.tool = tool,
          () -> state.tool == tool);
    }
    option("localSpace", "Local Space", "X", ViewState.Option.LOCAL_SPACE);
    option("centre", "Gizmo at Center", "Z", ViewState.Option.CENTRE);
    option("grid", "Grid", "G", ViewState.Option.GRID);

    option("ranges", "All Light Ranges", "", ViewState.Option.ALL_RANGES);
    option("empties", "Icons of Empty Nodes", "", ViewState.Option.EMPTIES);
    option("sun", "Sun Handle", "", ViewState.Option.SUN);
    option("wires", "Selection Wires", "", ViewState.Option.WIRES);
    option("preview", "Camera Preview", "", ViewState.Option.PREVIEW);
    option("effects", "Particle and Animation Preview", "", ViewState.Option.EFFECTS);
    shading("Lit", ViewOverrides.Shading.LIT);
    shading("Unlit", ViewOverrides.Shading.UNLIT);
    shading("Wireframe", ViewOverrides.Shading.WIREFRAME);
    addButtons();
    side("Top", "7", new Vec3(0, 1, 0));
    side("Bottom", "8", new Vec3(0, -1, 0));
    side("Front", "1", new Vec3(0, 0, 1));
    side("Back", "2", new Vec3(0, 0, -1));
    side("Right", "3", new Vec3(1, 0, 0));
    side("Left", "4", new Vec3(-1, 0, 0));
    toggle(
        "orthographic",
        "Orthographic",
        "5",
        () -> state.moveCamera(camera -> camera.withOrthographic(!camera.orthographic())),
        () -> state.camera().orthographic());
    Commands commands = context.commands();
    commands.add(Command.of("frame", "Frame Selection", "F", state::frameSelection));
    commands.add(
        Command.of(
                "lookThrough",
                "Look Through Selection",
                "Shift+F",
                () ->
                    state.moveCamera(camera ->
                        camera.through(
                            Pose.IDENTITY.fitting(
                                Transforms.world(active.tree(), active.selection().lead())))))
            .when(() -> !active.selection().isEmpty()));
    commands.add(
        Command.of(
                "alignToView",
                "Align to View",
                "Shortcut+Shift+F",
                () -> {
                  Viewpoint view = state.camera().viewpoint(1, 1);
                  active.edit(
                      "Align to View",
                      PoseEdits.place(active.selection().lead(), view.eye(), view.rotation()));
                })
            .when(() -> active.isEditable() && !active.selection().isEmpty()));
  }

  private void addButtons() {
    button("orthographic", Icon.ORTHOGRAPHIC);
    button("grid", Icon.GRID);
    button("ranges", Icon.LIGHT);
    button("wires", Icon.WIRE);
    button("frame", Icon.FRAME);
  }

  private void button(String command, Icon icon) {
    context
        .controls()
        .toolbarButtons
        .add(new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, command, icon).inSection(0));
  }

  private void shading(String name, ViewOverrides.Shading shading) {
    toggle(
        "shading." + name.toLowerCase(Locale.ROOT),
        name + " Shading",
        "",
        () -> state.visibility.shading = shading,
        () -> state.visibility.shading == shading);
  }

  private void side(String side, String shortcut, Vec3 direction) {
    context
        .commands()
        .add(
            Command.of(
                "view." + side.toLowerCase(Locale.ROOT),
                side + " View",
                shortcut,
                () ->
                    state.moveCamera(
                        camera -> camera.from(direction.toVector()).withOrthographic(true))));
  }

  private void option(String id, String name, String shortcut, ViewState.Option option) {
    toggle(
        id,
        name,
        shortcut,
        () -> {
          if (!state.options.remove(option)) {
            state.options.add(option);
          }
        },
        () -> state.has(option));
  }

  private void toggle(
      String id, String name, String shortcut, Runnable change, BooleanSupplier checked) {
    context
        .commands()
        .add(Command.of(id, name, shortcut, () -> state.change(change)).checkedWhen(checked));
  }
}
