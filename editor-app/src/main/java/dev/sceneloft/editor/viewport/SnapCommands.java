package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.settings.Preferences;
import dev.sceneloft.workspace.task.Background;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Switches snapping and sets its steps, all of which are kept in the preferences. */
public final class SnapCommands {
  private static final List<Double> GRID_STEPS =
      List.of(0.05, 0.1, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0);

  /** Command ids for a menu, with "-" for a separator. */
  public static final String GRID_MENU =
      "grid.finer grid.coarser - "
          + GRID_STEPS.stream().map(SnapCommands::idOf).collect(Collectors.joining(" "));

  private final Context context;
  private final Background background;
  private final Notices notices;
  private final ViewState state;

  SnapCommands(Context context, Background background, Notices notices, ViewState state) {
    this.context = context;
    this.background = background;
    this.notices = notices;
    this.state = state;
  }

  /** The toolbar's menu, which shows the grid step. */
  static MenuButton gridButton(CommandControls controls, ViewState state) {
    MenuButton button =
        Ui.menuButton(
            "grid-step",
            "",
            Icon.GRID,
            controls.items((GRID_MENU + " - snap.steps").split(" ", -1)));
    Ui.follow(() -> button.setText(metres(state.snapping.grid())), state.changed);
    return Ui.explained(button, "Grid step");
  }

  static String metres(double step) {
    return Numbers.text(step) + " m";
  }

  void register() {
    state.snapping = Snapping.savedIn(context.preferences().values());
    Commands commands = context.commands();
    commands.add(
        Command.of(
                "snap",
                "Snap to Grid",
                "Y",
                () -> setMode(!state.snapping.inSteps(), state.snapping.target()))
            .checkedWhen(() -> state.snapping.inSteps()));
    target("snap.surface", "Snap to Surfaces", "U", Snapping.Target.SURFACE);
    target("snap.vertex", "Snap to Vertices", "V", Snapping.Target.VERTEX);
    commands.add(Command.of("snap.steps", "Snap Settings…", "", this::askForSteps));
    commands.add(
        Command.of(
            "grid.finer",
            "Halve Grid Step",
            "Shortcut+Open Bracket",
            () -> setGrid(state.snapping.finerGrid())));
    commands.add(
        Command.of(
            "grid.coarser",
            "Double Grid Step",
            "Shortcut+Close Bracket",
            () -> setGrid(state.snapping.coarserGrid())));
    for (double step : GRID_STEPS) {
      commands.add(
          Command.of(idOf(step), "Grid Step " + metres(step), "", () -> setGrid(step))
              .titled(() -> metres(step))
              .checkedWhen(() -> state.snapping.grid() == step));
    }
  }

  private static String idOf(double step) {
    return "grid.step." + step;
  }

  private void target(String id, String name, String shortcut, Snapping.Target target) {
    BooleanSupplier on = () -> state.snapping.target() == target;
    context
        .commands()
        .add(
            Command.of(
                    id,
                    name,
                    shortcut,
                    () ->
                        setMode(
                            state.snapping.inSteps(),
                            on.getAsBoolean() ? Snapping.Target.NONE : target))
                .checkedWhen(on));
  }

  private void setMode(boolean inSteps, Snapping.Target target) {
    state.grip = null;
    state.change(() -> state.snapping = state.snapping.with(inSteps, target));
    context.preferences().set(Preferences.SNAP_MODE, state.snapping.mode(), background);
  }

  private void setGrid(double step) {
    setSteps(steps().with(0, step));
    notices.tell("Grid step: " + metres(step));
  }

  private void setSteps(Vec3 steps) {
    state.change(() -> state.snapping = state.snapping.withSteps(steps));
    context.preferences().set(Preferences.SNAP, steps, background);
  }

  private Vec3 steps() {
    return state.snapping.steps();
  }

  private void askForSteps() {
    List<String> names = List.of("Grid, m", "Angle, °", "Scale");
    List<TextField> fields =
        IntStream.range(0, 3)
            .mapToObj(i -> Ui.grow(new TextField(NumberEntry.show(steps().get(i)))))
            .toList();
    VBox body =
        new VBox(
            6,
            IntStream.range(0, 3)
                .mapToObj(i -> Ui.row("field", Ui.label(names.get(i), "field-name"), fields.get(i)))
                .toArray(Node[]::new));
    context
        .dialogs()
        .edit(
            "Snap Settings",
            body,
            new Dialogs.Answer(
                "Apply",
                () -> {
                  double[] typed =
                      fields.stream()
                          .mapToDouble(field -> NumberEntry.parse(field.getText()))
                          .toArray();
                  if (Arrays.stream(typed).anyMatch(step -> step <= 0)) {
                    throw new BadInput("a step must be more than 0");
                  }
                  setSteps(new Vec3(typed[0], typed[1], typed[2]));
                }));
    fields.getFirst().requestFocus();
  }
}
