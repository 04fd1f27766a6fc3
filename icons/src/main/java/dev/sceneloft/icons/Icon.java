package dev.sceneloft.icons;

/**
 * An icon. Those that the editor shares are here; a plugin may make its own.
 *
 * @param name what style sheets know it by, after {@code icon-}
 * @param path SVG path data on a grid of 16 units, to be stroked
 */
public record Icon(String name, String path) {
  public static final Icon NODE =
      new Icon("node", "M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5");
  public static final Icon CUBE =
      new Icon("cube", "M8 1.8l5.5 3v6.4L8 14.2l-5.5-3V4.8zM2.5 4.8L8 7.8l5.5-3M8 7.8v6.4");
  public static final Icon SPHERE =
      new Icon("sphere", "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M2 8c1.5 3 10.5 3 12 0");
  public static final Icon CAPSULE =
      new Icon(
          "capsule", "M4.5 5a3.5 3.5 0 0 1 7 0v6a3.5 3.5 0 0 1-7 0zM4.5 7c1.5 1.5 5.5 1.5 7 0");
  public static final Icon CYLINDER =
      new Icon("cylinder", "M3 4a5 2 0 1 0 10 0A5 2 0 1 0 3 4v8a5 2 0 0 0 10 0V4");
  public static final Icon PLANE = new Icon("plane", "M5 5h9.5L11 11.5H1.5z");
  public static final Icon CAMERA = new Icon("camera", "M1.5 4.5h9v7h-9zM10.5 7l4-2.2v6.4l-4-2.2");
  public static final Icon LIGHT =
      new Icon(
          "light",
          "M6 11.5c0-2-2.2-2.8-2.2-5.5a4.2 4.2 0 0 1 8.4 0c0 2.7-2.2 3.5-2.2 5.5zM6.5 14h3");
  public static final Icon SUN =
      new Icon(
          "sun",
          "M5.2 8a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.8.8M11.8 11.8l.8.8M3.4 12.6l.8-.8M11.8 4.2l.8-.8");
  public static final Icon COMPONENT =
      new Icon(
          "component",
          "M2.5 2.5h4.5v4.5H2.5zM9 9h4.5v4.5H9zM2.5 9h4.5v4.5H2.5zM11.2 2.5v4.5M9 4.8h4.5");
  public static final Icon BODY =
      new Icon(
          "body",
          "M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M7 2.5h2M7 13.5h2M2.5 7v2M13.5 7v2");
  public static final Icon HUD = new Icon("hud", "M1.5 3h13v10h-13zM4 5.8h4M4 10.2h8");
  public static final Icon PREFAB =
      new Icon("prefab", "M8 1.5L14.5 8L8 14.5L1.5 8zM8 5.5L10.5 8L8 10.5L5.5 8z");
  public static final Icon SCENE =
      new Icon("scene", "M1.5 2.5h13v11h-13zM1.5 11.5l4-4.5l3 3.5l2-2l4 3.5M11 5.2h.2");
  public static final Icon SCRIPT =
      new Icon("script", "M5 4.5L1.5 8L5 11.5M11 4.5L14.5 8L11 11.5M9.2 3L6.8 13");
  public static final Icon PARTICLES =
      new Icon(
          "particles",
          "M6 9.5a2.5 2.5 0 1 0 .1 0M3 6v.2M7.5 5.5v.2M11.5 8.5v.2M5.5 2v.2M13.5 12v.2M12 1.5v4M10 3.5h4");
  public static final Icon SOUND =
      new Icon(
          "sound", "M2 6h2.5L8 3v10L4.5 10H2zM10.5 5.8a3 3 0 0 1 0 4.4M12.5 3.8a6 6 0 0 1 0 8.4");
  public static final Icon CLIP =
      new Icon("clip", "M1.5 3h13v10h-13zM4.5 3v10M11.5 3v10M1.5 8h3M11.5 8h3");
  public static final Icon MATERIAL =
      new Icon(
          "material",
          "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M4.8 7.5a3.3 3.3 0 0 1 2.7-2.7M7 13.8L13.8 7");
  public static final Icon IMAGE =
      new Icon("image", "M2.5 2.5h11v11h-11zM2.5 8h11M8 2.5v11M2.5 8L8 2.5M8 13.5L13.5 8");
  public static final Icon PEOPLE =
      new Icon(
          "people",
          "M3.8 5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M1.5 13.5a4.5 4 0 0 1 9 0M10.5 3a2.2 2.2 0 0 1 0 4M12 9.8a4 4 0 0 1 2.5 3.7");
  public static final Icon ROOM = new Icon("room", "M2 2h12v12H2zM4.5 4.5h7v7h-7z");
  public static final Icon DOOR = new Icon("door", "M2 14h12M4.5 14V2.5h7V14M9.3 8.5h.1");
  public static final Icon CLIP_PLANE = new Icon("clip-plane", "M2.5 3H10L5 13H2.5zM13.5 2l-6 12");
  public static final Icon RULER =
      new Icon("ruler", "M1.5 11L11 1.5 14.5 5 5 14.5zM4.5 8L6 9.5M6.5 6L8 7.5M8.5 4L10 5.5");
  public static final Icon PLANTS =
      new Icon(
          "plants",
          "M2 14h12M8 14V3M8 9C8 6 10 5 12.5 5C12.5 8 10.5 9 8 9zM8 11.5C8 9 6 8 3.5 8C3.5 10.5 5.5 11.5 8 11.5z");
  public static final Icon RAMP = new Icon("ramp", "M1.5 13.5h13V3z");
  public static final Icon STAIRS = new Icon("stairs", "M1.5 13.5V10H6V6.5h4V3h4.5v10.5z");
  public static final Icon TERRAIN = new Icon("terrain", "M1 13.5L6 4l3 5.5L11 7l4 6.5z");
  public static final Icon FOLDER = new Icon("folder", "M1.5 3.5H6l1.5 2h7v7.5h-13z");
  public static final Icon FILE = new Icon("file", "M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3");
  public static final Icon WIRE =
      new Icon(
          "wire",
          "M1.5 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M10.5 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0M5.5 12C10 12 6 4 10.5 4");
  public static final Icon MOVE =
      new Icon(
          "move", "M8 1.5v13M1.5 8h13M6 3.5l2-2l2 2M6 12.5l2 2l2-2M3.5 6l-2 2l2 2M12.5 6l2 2l-2 2");
  public static final Icon ROTATE =
      new Icon("rotate", "M13.3 9.5A5.5 5.5 0 1 1 12.6 5M13.2 1.8v3.6H9.6");
  public static final Icon SCALE =
      new Icon("scale", "M2 9h5v5H2zM2 6V2h3M10 14h4v-3M7 9l7-7M9.5 2H14v4.5");
  public static final Icon LOCAL =
      new Icon(
          "local", "M6.5 9.5L4.5 2M6.5 9.5L14 7.5M6.5 9.5L3 14M3 4l1.5-2l2.3 1M12 6l2 1.5l-1 2.3");
  public static final Icon GRID =
      new Icon("grid", "M2.5 2.5h11v11h-11zM6.2 2.5v11M9.8 2.5v11M2.5 6.2h11M2.5 9.8h11");
  public static final Icon FRAME =
      new Icon("frame", "M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5M6.5 6.5h3v3h-3z");
  public static final Icon PLAY = new Icon("play", "M4.5 2.5L13 8l-8.5 5.5z");
  public static final Icon PAUSE = new Icon("pause", "M4 3h2.2v10H4zM9.8 3H12v10H9.8z");
  public static final Icon STEP = new Icon("step", "M3 3l7 5l-7 5zM13 3v10");
  public static final Icon STOP = new Icon("stop", "M3.5 3.5h9v9h-9z");
  public static final Icon SAVE =
      new Icon("save", "M2.5 2.5h9l2 2v9h-11zM5 2.5v3h5v-3M5 13.5V9h6v4.5");
  public static final Icon UNDO =
      new Icon("undo", "M5.5 3L2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H6");
  public static final Icon REDO = new Icon("redo", "M10.5 3l3 3l-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h4");
  public static final Icon ADD = new Icon("add", "M8 3v10M3 8h10");
  public static final Icon CLOSE = new Icon("close", "M4.5 4.5l7 7M11.5 4.5l-7 7");
  public static final Icon TRASH =
      new Icon("trash", "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4M6.7 7v4.5M9.3 7v4.5");
  public static final Icon EXPANDED = new Icon("expanded", "M4.5 6.5L8 10l3.5-3.5");
  public static final Icon COLLAPSED = new Icon("collapsed", "M6.5 4.5L10 8l-3.5 3.5");
  public static final Icon HIDDEN =
      new Icon("hidden", "M1.5 8C4.5 3 11.5 3 14.5 8C11.5 13 4.5 13 1.5 8M3 13L13 3");
  public static final Icon SHOWN =
      new Icon(
          "shown",
          "M1.5 8C4.5 3 11.5 3 14.5 8C11.5 13 4.5 13 1.5 8M6.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0");
  public static final Icon LOCKED =
      new Icon("locked", "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5");
  public static final Icon UNLOCKED =
      new Icon("unlocked", "M3.5 7.5h9v6h-9zM5.5 7.5V4.5a2.5 2.5 0 0 1 4.9-.7");
  public static final Icon SEARCH =
      new Icon("search", "M2.5 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M10.3 10.3L14 14");
  public static final Icon UP = new Icon("up", "M4.5 9.5L8 6l3.5 3.5");
  public static final Icon MORE = new Icon("more", "M3.2 8h.3M7.9 8h.3M12.6 8h.3");
  public static final Icon COLLAPSE =
      new Icon("collapse", "M2.5 8h11M5.5 2.5L8 5l2.5-2.5M5.5 13.5L8 11l2.5 2.5");
  public static final Icon EXTERNAL =
      new Icon("external", "M7 3.5H2.5v10h10V9M9.5 2H14v4.5M14 2L7.5 8.5");
  public static final Icon EYEDROPPER =
      new Icon(
          "eyedropper",
          "M2 14l.6-2.8L9 4.8L11.2 7l-6.4 6.4zM8 3.8L12.2 8M9.8 4.6l2-2a1.2 1.2 0 0 1 1.7 1.7l-2 2");
  public static final Icon TRANSFORM =
      new Icon(
          "transform",
          "M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M8 8V1M8 8h7M6.5 2.5L8 1l1.5 1.5M13.5 6.5L15 8l-1.5 1.5");
  public static final Icon CENTRE =
      new Icon("centre", "M2.5 2.5h11v11h-11zM6.8 8a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0");
  public static final Icon MAGNET =
      new Icon("magnet", "M3 2.5V8a5 5 0 0 0 10 0V2.5H10V8a2 2 0 0 1-4 0V2.5zM3 5h3M10 5h3");
  public static final Icon SURFACE =
      new Icon("surface", "M1.5 13.5h13M5 7.5h6v6M5 7.5v6M8 1.5v3.5M6.3 3.5L8 5.2l1.7-1.7");
  public static final Icon VERTEX =
      new Icon("vertex", "M2 14V8.5M2 14h5.5M14 2v5.5M14 2H8.5M6 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0");
  public static final Icon ORTHOGRAPHIC =
      new Icon("orthographic", "M2.5 5.5h8v8h-8zM2.5 5.5l3-3h8v8l-3 3M10.5 5.5l3-3");
  public static final Icon OVERRIDE = new Icon("override", "M8 5l3 3l-3 3l-3-3z");
  public static final Icon CHANGES = new Icon("changes", "M8 2v7M4.5 5.5h7M4.5 12.5h7");
  public static final Icon HIERARCHY = new Icon("hierarchy", "M2 3h8M4.5 3v10M4.5 8H14M4.5 13H14");
  public static final Icon INSPECTOR =
      new Icon("inspector", "M2 4.5h12M2 11.5h12M5.5 2.2v4.6M10.5 9.2v4.6");
  public static final Icon CONSOLE =
      new Icon("console", "M1.5 2.5h13v11h-13zM4 6l2.2 2L4 10M8.5 10.5H12");
  public static final Icon PROFILER = new Icon("profiler", "M1.5 9h3l2-6l3 10l1.5-4h3.5");
  public static final Icon GAME =
      new Icon(
          "game",
          "M4.5 4.5h7c3.5 0 4.2 8 1.3 8c-1.3 0-1.6-2-2.8-2H6c-1.2 0-1.5 2-2.8 2c-2.9 0-2.2-8 1.3-8M4.2 7.5h2M5.2 6.5v2M10.8 7.5h.2");
  public static final Icon LOG =
      new Icon("log", "M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M8 7.5V11M8 5v.2");
  public static final Icon WARNING = new Icon("warning", "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.2");
  public static final Icon ERROR =
      new Icon("error", "M5.5 2h5L14 5.5v5L10.5 14h-5L2 10.5v-5zM6 6l4 4M10 6l-4 4");

  /** The side of an icon, in logical pixels. */
  public static final int SIZE = 16;

  public IconView view() {
    return new IconView(this);
  }
}
