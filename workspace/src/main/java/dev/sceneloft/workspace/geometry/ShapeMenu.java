package dev.sceneloft.workspace.geometry;

import dev.sceneloft.workspace.command.MenuPath;

/** The sections of the Shape menu, which commands with and without a window share. */
public final class ShapeMenu {
  static final String EXPORT = "shape.export";
  private static final MenuPath MENU = MenuPath.of("Shape");

  public static final MenuPath BLOCKS = MENU.inSection(0);
  public static final MenuPath PARTS = MENU.inSection(1);
  public static final MenuPath MESH = MENU.inSection(2).inFrontOf(EXPORT);
  public static final MenuPath TERRAIN = MENU.inSection(3);
  public static final MenuPath FILES = MENU.inSection(4);

  private ShapeMenu() {}
}
