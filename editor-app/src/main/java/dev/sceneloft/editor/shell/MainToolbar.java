package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The toolbar below the menus. */
final class MainToolbar {
  /** The least room between the tools and the Play buttons, in pixels. */
  private static final double GAP = 8;

  private MainToolbar() {}

  static Region create(CommandControls controls, Node gridStep, Node rewind) {
    add(controls, 0, "save", Icon.SAVE);
    add(controls, 0, "undo", Icon.UNDO);
    add(controls, 0, "redo", Icon.REDO);
    add(controls, 1, "tool.move", Icon.MOVE);
    add(controls, 1, "tool.rotate", Icon.ROTATE);
    add(controls, 1, "tool.scale", Icon.SCALE);
    add(controls, 1, "tool.all", Icon.TRANSFORM);
    add(controls, 2, "localSpace", Icon.LOCAL);
    add(controls, 2, "centre", Icon.CENTRE);
    add(controls, 3, "snap", Icon.MAGNET);
    add(controls, 3, "snap.surface", Icon.SURFACE);
    add(controls, 3, "snap.vertex", Icon.VERTEX);
    HBox tools = Ui.row("line");
    controls.fillToolbar(
        tools,
        ToolbarButton.Bar.WINDOW,
        gridStep,
        Ui.spacer(),
        rewind,
        controls.button("palette", Icon.SEARCH));
    HBox transport =
        Ui.row(
            "transport",
            controls.button("play", Icon.PLAY),
            controls.button("pause", Icon.PAUSE),
            controls.button("step", Icon.STEP),
            controls.button("stop", Icon.STOP));
    transport.setMaxWidth(Region.USE_PREF_SIZE);
    // In a narrow window the Play buttons leave the middle, so as not to cover the tools.
    transport
        .translateXProperty()
        .bind(
            Bindings.createDoubleBinding(
                () ->
                    Math.max(
                        0,
                        Math.ceil(
                            tools.getLayoutX()
                                + gridStep.getBoundsInParent().getMaxX()
                                + GAP
                                - transport.getLayoutX())),
                tools.layoutXProperty(),
                gridStep.boundsInParentProperty(),
                transport.layoutXProperty()));
    return Ui.styled(new StackPane(tools, transport), "toolbar");
  }

  private static void add(CommandControls controls, int section, String command, Icon icon) {
    controls.toolbarButtons.add(
        new ToolbarButton(ToolbarButton.Bar.WINDOW, command, icon).inSection(section));
  }
}
