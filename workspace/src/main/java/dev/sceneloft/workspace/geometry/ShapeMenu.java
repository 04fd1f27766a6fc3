package dev.sceneloft.workspace.geometry;

import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.command.Sections;

/** The sections of the Shape menu, which commands with and without a window share. */
public final class ShapeMenu {
  static final String EXPORT = "shape.export";
  private static final MenuPath MENU = MenuPath.of("Shape");

  public static final MenuPath BLOCKS = MENU.inSection(0);
  public static final MenuPath OPENINGS = MENU.inSection(1);
  public static final MenuPath SOLIDS = MenuPath.of("Shape", "Solids").inSection(0);
  public static final MenuPath PARTS = MENU.inSection(2);
  public static final MenuPath MESH = MENU.inSection(3).inFrontOf(EXPORT);
  public static final MenuPath TERRAIN = MenuPath.of("Shape", "Terrain").inSection(0);
  public static final MenuPath MEASURE = MENU.inSection(4);
  public static final MenuPath BRUSHES = MENU.inSection(Sections.PLUGINS + 1);
  public static final MenuPath FILES = MENU.inSection(Sections.PLUGINS + 2);

  private ShapeMenu() {}
}
