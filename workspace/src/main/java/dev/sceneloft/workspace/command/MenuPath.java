package dev.sceneloft.workspace.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a command is in the menu bar. A menu that does not exist yet is made.
 *
 * @param menus the titles from the bar down, such as View, Show
 * @param section counted from 0, with a separator between two
 * @param before the id of the command that it goes in front of, if that is in its section
 */
public record MenuPath(List<String> menus, int section, @Nullable String before) {
  /** At the end of a menu, below a separator. */
  public static MenuPath of(String... menus) {
    return new MenuPath(List.of(menus), Sections.PLUGINS, null);
  }

  public MenuPath inSection(int number) {
    return new MenuPath(menus, number, before);
  }

  public MenuPath inFrontOf(String command) {
    return new MenuPath(menus, section, command);
  }
}
