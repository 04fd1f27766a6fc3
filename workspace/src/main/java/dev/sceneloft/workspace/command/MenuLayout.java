package dev.sceneloft.workspace.command;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The structure of a menu or of the menu bar, with no window. */
public final class MenuLayout {
  private final Sections<Item> items = new Sections<>();
  private final Map<String, MenuLayout> submenus = new HashMap<>();
  private int section;

  /** A command's id or, with a submenu, that one's title. */
  public record Item(String name, @Nullable MenuLayout submenu) {}

  /** Appends commands by their ids, with spaces between. A "-" starts the next section. */
  public MenuLayout append(String ids) {
    for (String id : ids.split(" ", -1)) {
      if (id.equals("-")) {
        section++;
      } else {
        items.add(id, new Item(id, null), section, null);
      }
    }
    return this;
  }

  /** What is appended from now on comes after the entries of plugins. */
  public void leaveRoomForPlugins() {
    section = Sections.PLUGINS + 1;
  }

  /** The submenu with a title, which is appended if it is new. */
  public MenuLayout submenu(String title) {
    return submenu(title, section);
  }

  /** Adds each command that has a menu path. */
  public void place(List<Command> commands) {
    for (Command command : commands) {
      MenuPath path = command.menu();
      if (path != null) {
        MenuLayout menu = this;
        for (String title : path.menus()) {
          menu = menu.submenu(title, Sections.PLUGINS);
        }
        menu.items.add(command.id(), new Item(command.id(), null), path.section(), path.before());
      }
    }
  }

  public Sections<Item> items() {
    return items;
  }

  private MenuLayout submenu(String title, int sectionIfNew) {
    return submenus.computeIfAbsent(
        title,
        _ -> {
          MenuLayout submenu = new MenuLayout();
          items.add(title, new Item(title, submenu), sectionIfNew, null);
          return submenu;
        });
  }
}
