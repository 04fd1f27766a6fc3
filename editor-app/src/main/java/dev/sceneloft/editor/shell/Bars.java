package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.ui.CommandControls;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.project.Workspace;
import java.util.Collection;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The menu bar, the toolbar and the status bar. */
final class Bars {
  private Bars() {}

  static MenuBar menus(CommandControls controls, Collection<String> panels) {
    Menu node = controls.menu("Node", controls.addItems(false));
    node.getItems()
        .addAll(new SeparatorMenuItem(), controls.menu("Add Child", controls.addItems(true)));
    node.getItems().addAll(controls.items("-", "saveAsPrefab"));
    Menu window =
        controls.menu(
            "Window",
            controls.items(panels.stream().map(title -> "panel." + title).toArray(String[]::new)));
    window.getItems().addAll(controls.items("-", "resetLayout"));
    return new MenuBar(
        controls.menu(
            "File",
            controls.items(
                "newScene",
                "newScript",
                "newProject",
                "-",
                "open",
                "openProject",
                "-",
                "save",
                "saveAs",
                "-",
                "check",
                "-",
                "quit")),
        controls.menu(
            "Edit",
            controls.items(
                "undo",
                "redo",
                "-",
                "rename",
                "duplicate",
                "delete",
                "-",
                "selectAll",
                "selectNone",
                "-",
                "settings")),
        node,
        controls.menu(
            "View",
            controls.items(
                "tool.move",
                "tool.rotate",
                "tool.scale",
                "localSpace",
                "-",
                "frame",
                "grid",
                "colliders")),
        controls.menu("Play", controls.items("play", "playFromHere", "pause", "step", "stop")),
        window,
        controls.menu("Help", controls.items("about")));
  }

  static Region toolbar(CommandControls controls, Label documentTitle) {
    HBox tools =
        Ui.row(
            "line",
            controls.button("save", Icon.SAVE),
            controls.button("undo", Icon.UNDO),
            controls.button("redo", Icon.REDO),
            gap(),
            controls.button("tool.move", Icon.MOVE),
            controls.button("tool.rotate", Icon.ROTATE),
            controls.button("tool.scale", Icon.SCALE),
            gap(),
            controls.button("localSpace", Icon.LOCAL),
            Ui.spacer(),
            documentTitle);
    HBox transport =
        Ui.row(
            "transport",
            controls.button("play", Icon.PLAY),
            controls.button("pause", Icon.PAUSE),
            controls.button("step", Icon.STEP),
            controls.button("stop", Icon.STOP));
    transport.setMaxWidth(Region.USE_PREF_SIZE);
    return Ui.styled(new StackPane(tools, transport), "toolbar");
  }

  static Region statusBar(Workspace workspace) {
    IconView icon = Icon.LOG.view();
    Label notice = Ui.grow(Ui.label(""));
    notice.setPrefWidth(0);
    Label errors = Ui.label("");
    errors.setGraphic(Icon.ERROR.view());
    Label state = Ui.label("");
    state.setId("state");
    Ui.follow(
        () -> {
          String work = workspace.background().current();
          boolean busy = work != null;
          notice.setText(busy ? work + "…" : workspace.notice().describe());
          icon.show(Ui.iconOf(busy ? Message.Level.LOG : workspace.notice().level()));
          icon.setVisible(!notice.getText().isEmpty());
          long count = workspace.console().count(Message.Level.ERROR);
          errors.setText(count == 1 ? "1 error" : count + " errors");
          Ui.show(errors, count > 0);
          state.setText(describe(workspace));
        },
        workspace.changed,
        workspace.noticed,
        workspace.background().changed,
        workspace.console().changed);
    return Ui.row("status-bar", icon, notice, errors, state);
  }

  private static String describe(Workspace workspace) {
    GameFrame frame = workspace.play().frame();
    if (frame != null) {
      return String.format(
          Locale.ROOT,
          "%s  ·  frame %,d  ·  %.1f s",
          workspace.play().isPaused() ? "Paused" : "Playing",
          frame.number(),
          frame.time());
    }
    return String.format(
        Locale.ROOT,
        "Editing %s  ·  %,d selected",
        workspace.document().isPrefab() ? "a prefab" : "a scene",
        workspace.selection().size());
  }

  private static Node gap() {
    return Ui.styled(new Region(), "gap");
  }
}
