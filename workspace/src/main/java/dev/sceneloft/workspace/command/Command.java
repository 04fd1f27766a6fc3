package dev.sceneloft.workspace.command;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can do.
 *
 * @param name what it is called out of any menu, as in the palette
 * @param title what its menu calls it now
 * @param shortcut such as {@code Shortcut+S}, where Shortcut is Ctrl or Cmd; empty for none
 * @param checked whether it is switched on, or null if it is no switch
 * @param menu where it is in the menu bar, or null if the window lists it itself, or nowhere
 */
public record Command(
    String id,
    String name,
    Supplier<String> title,
    String shortcut,
    BooleanSupplier enabled,
    @Nullable BooleanSupplier checked,
    Runnable action,
    @Nullable MenuPath menu) {
  public static Command of(String id, String name, String shortcut, Runnable action) {
    return new Command(id, name, () -> name, shortcut, () -> true, null, action, null);
  }

  public Command when(BooleanSupplier condition) {
    return new Command(id, name, title, shortcut, condition, checked, action, menu);
  }

  public Command checkedWhen(BooleanSupplier condition) {
    return new Command(id, name, title, shortcut, enabled, condition, action, menu);
  }

  public Command titled(Supplier<String> newTitle) {
    return new Command(id, name, newTitle, shortcut, enabled, checked, action, menu);
  }

  public Command inMenu(MenuPath path) {
    return new Command(id, name, title, shortcut, enabled, checked, action, path);
  }
}
