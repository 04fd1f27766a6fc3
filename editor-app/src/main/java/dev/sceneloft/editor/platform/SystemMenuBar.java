package dev.sceneloft.editor.platform;

import javafx.beans.InvalidationListener;
import javafx.scene.control.MenuBar;

/** Puts the menus at the top of the screen on macOS. Elsewhere they stay in the window. */
public final class SystemMenuBar {
  private SystemMenuBar() {}

  /**
   * macOS offers a key to its menus only if the window has not consumed it, so a shortcut runs once
   * as long as the window consumes every key that has a command.
   */
  public static void use(MenuBar bar) {
    bar.setUseSystemMenuBar(true);
    // The system's bar is no node, so a dialog that disables the window would leave it working.
    Runnable follow = () -> bar.getMenus().forEach(menu -> menu.setDisable(bar.isDisabled()));
    bar.disabledProperty().addListener((_, _, _) -> follow.run());
    bar.getMenus().addListener((InvalidationListener) _ -> follow.run());
  }
}
