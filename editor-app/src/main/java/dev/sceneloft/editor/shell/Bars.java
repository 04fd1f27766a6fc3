package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.ShapeCommands;
import dev.sceneloft.editor.viewport.ViewCommands;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.ArrangeCommands;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.command.PrefabCommands;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The menu bar and the toolbar. */
final class Bars {
  private Bars() {}

  static MenuBar menus(CommandControls controls, Collection<String> panels) {
    Function<String, List<MenuItem>> items = ids -> controls.items(ids.split(" ", -1));
    BiFunction<String, String, Menu> menu = (title, ids) -> controls.menu(title, items.apply(ids));
    Menu node =
        controls.menu(
            "Node",
            List.of(
                controls.menu("Add", controls.addItems(false)),
                controls.menu("Add Child", controls.addItems(true))));
    node.getItems().addAll(items.apply("- group hide lock showAll - dropToFloor alignToView"));
    node.getItems()
        .addAll(
            controls.menu("Align and Distribute", controls.items(ArrangeCommands.menu())),
            menu.apply("Move in Hierarchy", "moveUp moveDown moveOut moveIn"));

    Menu view =
        menu.apply(
            "View",
            "tool.move tool.rotate tool.scale tool.all localSpace centre - snap snap.surface snap.vertex snap.steps - frame lookThrough");
    view.getItems()
        .addAll(
            menu.apply("Look From", ViewCommands.SIDES), menu.apply("Show", ViewCommands.OVERLAYS));
    Menu window =
        controls.menu(
            "Window",
            controls.items(panels.stream().map(title -> "panel." + title).toArray(String[]::new)));
    window.getItems().addAll(items.apply("- nextTab previousTab - palette lightTheme resetLayout"));
    Menu play =
        menu.apply(
            "Play",
            String.join(" ", PlayCommands.IDS) + " - settle - replay replayFile saveInput -");
    play.getItems()
        .add(controls.menu("Players and Latency", controls.items(PlayCommands.networkMenu())));
    return new MenuBar(
        menu.apply(
            "File",
            "newScene newScript newMaterial newProject - open openProject openRecent - save saveAs saveAll - export - git.driver git.resolve - closeTab quit"),
        menu.apply(
            "Edit",
            "undo redo - cut copy paste pasteInto - rename duplicate repeat delete - selectAll selectNone filter - settings keys externalEditor"),
        node,
        menu.apply("Shape", ShapeCommands.MENU),
        menu.apply("Prefab", PrefabCommands.MENU),
        view,
        menu.apply("Script", "script.find script.complete script.comment script.external"),
        play,
        menu.apply("Share", "share.host share.join - share.copy share.leave"),
        window,
        menu.apply("Help", "about"));
  }

  static Region toolbar(CommandControls controls, Node rewind) {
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
            controls.button("tool.all", Icon.TRANSFORM),
            gap(),
            controls.button("localSpace", Icon.LOCAL),
            controls.button("centre", Icon.CENTRE),
            gap(),
            controls.button("snap", Icon.MAGNET),
            controls.button("snap.surface", Icon.SURFACE),
            controls.button("snap.vertex", Icon.VERTEX),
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
    return Ui.styled(new StackPane(tools, transport), "toolbar");
  }

  private static Node gap() {
    return Ui.styled(new Region(), "gap");
  }
}
