package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.platform.SystemMenuBar;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.viewport.SnapCommands;
import dev.sceneloft.editor.viewport.ViewCommands;
import dev.sceneloft.workspace.command.ArrangeCommands;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.MenuLayout;
import dev.sceneloft.workspace.command.PlayCommands;
import dev.sceneloft.workspace.command.PrefabCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;

/** The menu bar: the editor's own commands, and among them those that state a menu path. */
final class MainMenu {
  private MainMenu() {}

  static MenuBar create(Commands commands, CommandControls controls, Icons icons) {
    MenuBar bar = new MenuBar();
    bar.setMinWidth(Region.USE_PREF_SIZE);
    SystemMenuBar.use(bar);
    controls.rebuildOnChange(
        () -> {
          MenuLayout layout = ownCommands();
          layout.place(commands.all());
          MenuLayout node = layout.submenu("Node");
          Map<MenuLayout, List<MenuItem>> presets =
              Map.of(
                  node.submenu("Add"),
                  controls.addItems(false),
                  node.submenu("Add Child"),
                  controls.addItems(true));
          bar.getMenus()
              .setAll(
                  items(layout, controls, presets).stream()
                      .filter(Menu.class::isInstance)
                      .map(Menu.class::cast)
                      .toList());
        },
        commands.changed,
        icons.changed);
    return bar;
  }

  private static MenuLayout ownCommands() {
    MenuLayout bar = new MenuLayout();
    bar.submenu("File")
        .append(
            "newScene newScript newMaterial newProject - open openProject openRecent - save saveAs saveAll - export - git.driver git.resolve - closeTab quit");
    bar.submenu("Edit")
        .append(
            "undo redo - cut copy paste pasteInto - rename duplicate repeat delete - selectAll selectNone filter - settings keys externalEditor");
    MenuLayout node = bar.submenu("Node");
    node.submenu("Add");
    node.submenu("Add Child");
    node.append("- group hide lock showAll - dropToFloor alignToView");
    node.submenu("Align and Distribute").append(String.join(" ", ArrangeCommands.menu()));
    node.submenu("Move in Hierarchy").append("moveUp moveDown moveOut moveIn");
    bar.leaveRoomForPlugins();
    bar.submenu("Prefab").append(PrefabCommands.MENU);
    MenuLayout view =
        bar.submenu("View")
            .append(
                "tool.move tool.rotate tool.scale tool.all localSpace centre - snap snap.surface snap.vertex snap.steps");
    view.submenu("Grid Step").append(SnapCommands.GRID_MENU);
    view.append("- frame lookThrough");
    view.submenu("Viewpoint").append(ViewCommands.SIDES);
    view.submenu("Bookmarks");
    view.submenu("Split");
    view.submenu("Show").append(ViewCommands.OVERLAYS);
    bar.submenu("Script").append("script.find script.complete script.comment script.external");
    bar.submenu("Play")
        .append(String.join(" ", PlayCommands.IDS) + " - settle - replay replayFile saveInput -")
        .submenu("Players and Latency")
        .append(String.join(" ", PlayCommands.networkMenu()));
    bar.submenu("Share").append("share.host share.join - share.copy share.leave");
    // The panels fill its first section.
    bar.submenu("Window").append("- nextTab previousTab - palette lightTheme resetLayout");
    bar.submenu("Help").append("about");
    return bar;
  }

  /** {@code leading} has the items that some menus start with. */
  private static List<MenuItem> items(
      MenuLayout menu, CommandControls controls, Map<MenuLayout, List<MenuItem>> leading) {
    List<MenuItem> items = new ArrayList<>(leading.getOrDefault(menu, List.of()));
    items.addAll(
        menu.items()
            .<MenuItem>layOut(
                item ->
                    item.submenu() == null
                        ? controls.item(item.name())
                        : controls.menu(item.name(), items(item.submenu(), controls, leading)),
                SeparatorMenuItem::new));
    return items;
  }
}
